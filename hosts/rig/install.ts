import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import type { PublishedServer } from "./published-servers.js";
import { RECIPES } from "./recipes.js";

async function npmInstall(folder: string, packages: readonly string[]): Promise<void> {
  await mkdir(folder, { recursive: true });
  await execa("npm", ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", ...packages]);
}

export function installHosts(scratch: string): Promise<void> {
  const packages = RECIPES.map((recipe) => `${recipe.package}@${recipe.version}`);
  return npmInstall(join(scratch, "install"), packages);
}

function folderOf(scratch: string, { packages }: PublishedServer): string {
  return join(scratch, "servers", packages[0].replaceAll(/[^\w.]+/g, "_"));
}

export function programOf(scratch: string, server: PublishedServer): string {
  return join(folderOf(scratch, server), server.registry === "npm" ? "node_modules/.bin" : "bin", server.argv[0]);
}

/** Each has a folder of its own, so that it gets the dependencies that a user would. */
export async function installServer(scratch: string, server: PublishedServer): Promise<void> {
  const folder = folderOf(scratch, server);
  const done = join(folder, ".installed");
  if (existsSync(done)) return;
  if (server.registry === "npm") await npmInstall(folder, server.packages);
  else {
    await execa("uv", ["venv", "--clear", folder]);
    await execa("uv", ["pip", "install", "--python", folder, ...server.packages]);
  }
  await writeFile(done, "");
}
