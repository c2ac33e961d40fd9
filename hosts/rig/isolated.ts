// The part of the rig that runs hosts. run.ts starts it in a network namespace, once all is installed.
import { readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { isDeepStrictEqual } from "node:util";
import type { HostData } from "../measured.js";
import { FEATURES } from "./features/index.js";
import { measure } from "./measure/index.js";
import { RECIPES } from "./recipes.js";
import { settings } from "./settings.js";

const DATA_FILE = new URL("../data.json", import.meta.url);

if (Object.keys(networkInterfaces()).some((name) => name !== "lo")) {
  throw new Error('Hosts run only where there is no network. Use "npm run hosts".');
}

for (const recipe of RECIPES.filter(({ id }) => settings.ids.includes(id))) {
  console.log(`${recipe.id}: measuring ${recipe.version}`);
  const measured = await measure({ ...recipe, scratch: settings.scratch });
  const data = JSON.parse(readFileSync(DATA_FILE, "utf8")) as HostData;
  const stored = new Map(data.hosts.map((host) => [host.id, host]));
  if (settings.update) {
    stored.set(recipe.id, measured);
    const hosts = RECIPES.flatMap(({ id }) => stored.get(id) ?? []);
    writeFileSync(DATA_FILE, `${JSON.stringify({ ...data, features: FEATURES.map(({ id }) => id), hosts }, undefined, 2)}\n`);
  } else if (!isDeepStrictEqual(stored.get(recipe.id), measured)) {
    console.error(`${recipe.id}: differs from hosts/data.json. Run with --update, and read the diff.`);
    process.exitCode = 1;
  }
}
// A server that a host left waiting would keep the process alive.
process.exit();
