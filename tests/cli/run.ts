import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { referenceCommand } from "../reference/index.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** The folders and files that hold all that the package ships. */
export const SHIPPED = ["dist", "schemas", "hosts/data.json", "interop/matrix.json"];
export const CLI = join(ROOT, "dist/cli.js");

/** Runs the built command line, which `npm test` builds first. */
export function cli(args, { env, ...options } = {}) {
  return execa(process.execPath, [CLI, ...args], {
    reject: false,
    env: { NO_COLOR: undefined, FORCE_COLOR: undefined, ...env },
    ...options,
  });
}

/** A program and its arguments that run this script. */
export function script(source) {
  return [process.execPath, "-e", source];
}

/** A concurrent test passes its context. */
export function scratchDirectory(test = { onTestFinished }) {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "mcp-conformance-test-")));
  test.onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

export function folderWith(files) {
  const cwd = scratchDirectory();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), typeof content === "string" ? content : JSON.stringify(content, null, 1));
  }
  return cwd;
}

/** The reference server as a command, for the length of one test. */
export async function reference(...plants) {
  const server = await referenceCommand(...plants);
  onTestFinished(() => server.close());
  return server;
}
