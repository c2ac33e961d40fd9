import { mkdir, readdir, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { execa } from "execa";
import { build as buildServer } from "../interop/build.js";
import { SDKS } from "../interop/sdks.js";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const WORK = join(HERE, "work");
const packaged = (path: string): string => join(HERE, "node_modules/@modelcontextprotocol", path);

export const PATHS = {
  work: WORK,
  installed: join(WORK, "node_modules"),
  checker: join(WORK, "node_modules/.bin/mcp-conformance"),
  bareClient: join(WORK, "bare-client.js"),
  manyTools: join(WORK, "many-tools.js"),
  peakMemory: join(WORK, "peak-memory.js"),
  countRequests: join(HERE, "../tests/reference/count-requests.ts"),
  filesystem: packaged("server-filesystem/dist/index.js"),
  everything: packaged("server-everything/dist/index.js"),
  goServer: join(HERE, "../interop/go/dist/server"),
  official: packaged("conformance/dist/index.js"),
} as const;

/** Installs the checker as a user would, and all that it is measured on and against. */
export async function install(): Promise<void> {
  await rm(WORK, { recursive: true, force: true });
  await mkdir(WORK);
  await writeFile(join(WORK, "package.json"), '{ "private": true, "type": "module" }\n');
  await execa("npm", ["ci", "--ignore-scripts"], { cwd: HERE });
  await execa("npm", ["pack", "--pack-destination", WORK], { cwd: join(HERE, "..") });
  const tarballs = (await readdir(WORK)).filter((name) => name.endsWith(".tgz"));
  await execa("npm", ["install", ...tarballs.map((name) => `./${name}`)], { cwd: WORK });
  for (const sdk of SDKS.filter(({ id }) => id === "go")) await buildServer(sdk);
  // Compiled beforehand, so that no loader's start-up is timed.
  await build({ entryPoints: [join(HERE, "programs/*.ts")], outdir: WORK, format: "esm", logLevel: "warning" });
}

export async function bytesUnder(folder: string): Promise<number> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => stat(join(parentPath, name)));
  return (await Promise.all(files)).reduce((sum, { size }) => sum + size, 0);
}
