// The part of the rig that runs hosts. run.ts starts it in a network namespace, once all is installed.
import { readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { isDeepStrictEqual } from "node:util";
import type { HostData } from "../measured.js";
import { FEATURES } from "./features/index.js";
import { measure } from "./measure/index.js";
import { provePrediction } from "./proof.js";
import { PUBLISHED_SERVERS } from "./published-servers.js";
import { RECIPES } from "./recipes.js";
import { settings } from "./settings.js";

const DATA_FILE = new URL("../data.json", import.meta.url);

/** Stores a change, or without `--update` objects to it. */
function settle(what: string, change: (data: HostData) => Partial<HostData>): void {
  const data = JSON.parse(readFileSync(DATA_FILE, "utf8")) as HostData;
  const changed = { ...data, ...change(data) };
  if (settings.update) writeFileSync(DATA_FILE, `${JSON.stringify(changed, undefined, 2)}\n`);
  else if (!isDeepStrictEqual(changed, data)) {
    console.error(`${what} differs from hosts/data.json. Run with --update, and read the diff.`);
    process.exitCode = 1;
  }
}

if (Object.keys(networkInterfaces()).some((name) => name !== "lo")) {
  throw new Error('Hosts run only where there is no network. Use "npm run hosts".');
}

const { ids, scratch, published } = settings;
const hosts = RECIPES.filter(({ id }) => ids.includes(id)).map((recipe) => ({ ...recipe, scratch }));
if (published) {
  const proof = await provePrediction(PUBLISHED_SERVERS, hosts, scratch);
  if (hosts.length === RECIPES.length) settle("The agreement", () => ({ proof }));
} else {
  for (const host of hosts) {
    console.log(`${host.id}: measuring ${host.version}`);
    const measured = await measure(host);
    settle(host.id, (data) => ({
      features: FEATURES.map(({ id }) => id),
      hosts: RECIPES.flatMap(({ id }) => [measured, ...data.hosts].find((one) => one.id === id) ?? []),
    }));
  }
}
// A server that a host left waiting would keep the process alive.
process.exit();
