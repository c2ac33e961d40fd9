import { constants, existsSync, realpathSync, rmSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, delimiter, join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { onExit } from "signal-exit";
import { allSecrets, commandSecrets, masker } from "../harness/secrets/index.js";
import { launch } from "../harness/transports/stdio/process.js";
import type { Comparison } from "../reports/compare/comparison.js";
import type { Report } from "../reports/report.js";
import { mapValues } from "../schemas/json.js";
import { checkUnmasked, chooseHosted, prepare, withHosted } from "./check.js";
import { commitOf, copyCommit, copyWorkingTree, repositoryOf } from "./checkout.js";
import { compareBy } from "./compare.js";
import { upFrom } from "./launched.js";
import { commandOf, type CheckOptions } from "./options.js";
import { UsageError } from "./usage.js";

const BUILD_OUTPUT_KEPT = 1000;
/** A word of a command that leads into installed packages, which no copy has. */
const INSTALLED = /(?<=^|[\s"'=])(?:\.[/\\])?((?:node_modules|\.?venv)[/\\])/g;

/** Compares the server of a git ref with that of the working tree. A build runs on a copy of each, never in the repository. */
export async function compareWithBase(
  ref: string,
  build: string | undefined,
  given: CheckOptions,
): Promise<Comparison> {
  const options = await launchable(given);
  const cwd = realpathSync.native(commandOf(options)?.cwd ?? ".");
  const repository = await repositoryOf(cwd);
  const commit = await commitOf(repository, ref);
  const scratch = realpathSync.native(await mkdtemp(join(tmpdir(), "mcp-conformance-")));
  const release = onExit(() => rmSync(scratch, { recursive: true, force: true }));
  try {
    const home = await lendPackages(
      scratch,
      upFrom(cwd).filter((folder) => existsSync(join(folder, "node_modules"))),
    );
    const side = async (name: string, copy: (to: string) => Promise<void>): Promise<CheckOptions> => {
      const root = join(home, name, basename(repository));
      options.onProgress?.({ message: `Preparing the ${name} side` });
      await copy(root);
      const inCopy = join(root, relative(repository, cwd));
      if (!existsSync(inCopy)) throw new UsageError(`The ${name} side has no folder "${relative(repository, cwd)}".`);
      // Settings that git ignores are part of how the server starts.
      await copyFile(join(cwd, ".env"), join(inCopy, ".env"), constants.COPYFILE_EXCL).catch(() => {});
      if (build !== undefined) await runBuild(name, build, { ...options, cwd: inCopy });
      return moved({ ...options, cwd }, repository, root);
    };
    const before = await side("old", (to) => copyCommit(repository, commit, to));
    const after = build === undefined ? options : await side("new", (to) => copyWorkingTree(repository, to));
    const roots = ["old", "new"].map((name) => join(home, name, basename(repository)));
    // Two servers cannot have one port.
    let turn: Promise<unknown> = Promise.resolve();
    return await compareBy(before, after, { signal: options.signal }, async (each) => {
      const checking = (each.url === undefined ? Promise.resolve() : turn).then(() => checkUnmasked(each));
      turn = checking;
      const { report, secrets } = await checking;
      const diagnosis = report.diagnosis &&
        each.cwd === before.cwd &&
        build === undefined && {
          ...report.diagnosis,
          fix: `${report.diagnosis.fix} If ${ref} has to be built or installed first, add --build "<command>".`,
        };
      return { report: asIfIn(repository, roots, diagnosis ? { ...report, diagnosis } : report), secrets };
    });
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
    release();
  }
}

async function launchable({ baseline: _baseline, ...options }: CheckOptions): Promise<CheckOptions> {
  await prepare(options);
  const { from, name: _name, ...general } = options;
  const own =
    from === undefined ? options : { ...general, ...withHosted(options, (await chooseHosted(from, options)).hosted) };
  if (own.server !== undefined) return own;
  throw new UsageError(
    "--base starts the server from both versions, so it needs --server or a config that names a command.",
  );
}

/**
 * Node and npm look for packages in the folders above a project. Linked there, the installed ones serve a copy, and an
 * install in the copy cannot empty them. Gives the innermost folder.
 */
async function lendPackages(scratch: string, nearestFirst: readonly string[]): Promise<string> {
  let folder = scratch;
  for (const owner of nearestFirst.toReversed()) {
    await symlink(join(owner, "node_modules"), join(folder, "node_modules"), "junction");
    await mkdir((folder = join(folder, "in")));
  }
  return folder;
}

/** The options for a copy. Whatever still led to the working tree's code would make both sides the same. */
function moved(options: CheckOptions & { cwd: string }, repository: string, root: string): CheckOptions {
  const cwd = join(root, relative(repository, options.cwd));
  const isLine = typeof options.server === "string";
  const inRepository = new RegExp(`${repository.replace(/\W/g, "\\$&")}(?![\\w.-])([^\\s"']*)`, "g");
  const move = (text: string): string =>
    text.replace(inRepository, (whole, rest: string) =>
      /[/\\](?:node_modules|\.?venv)[/\\]/.test(rest) && !existsSync(root + rest) ? whole : root + rest,
    );
  const lend = (word: string): string =>
    word.replace(INSTALLED, (whole, folder: string) => {
      if (existsSync(join(cwd, folder))) return whole;
      return (isLine && /\s/.test(options.cwd) ? `"${options.cwd}"` : options.cwd) + sep + folder;
    });
  const { server = [], env = {} } = options;
  // An editable install of a Python package points at the working tree.
  const pythonPath = [join(cwd, "src"), cwd, env.PYTHONPATH ?? process.env.PYTHONPATH ?? []].flat().map(move);
  const isPython = ["pyproject.toml", "setup.py"].some((manifest) => existsSync(join(cwd, manifest)));
  return {
    ...options,
    server: typeof server === "string" ? lend(move(server)) : server.map((word) => lend(move(word))),
    env: { ...mapValues(env, move), ...(isPython && { PYTHONPATH: pythonPath.join(delimiter) }) },
    cwd,
  };
}

/** A server may name its own folder, in a URI or a description, which is no change. */
function asIfIn(repository: string, roots: readonly string[], report: Report): Report {
  const spellings = (path: string): string[] => [pathToFileURL(path).href, JSON.stringify(path).slice(1, -1)];
  let text = JSON.stringify(report);
  for (const root of roots)
    for (const [index, spelling] of spellings(root).entries())
      text = text.replaceAll(spelling, () => spellings(repository)[index] ?? spelling);
  return JSON.parse(text) as Report;
}

async function runBuild(side: string, run: string, { cwd, env = {}, signal }: CheckOptions): Promise<void> {
  signal?.throwIfAborted();
  const command = { run, env, cwd };
  const build = launch(command);
  const stop = (): void => build.kill("SIGKILL");
  signal?.addEventListener("abort", stop);
  let output = "";
  build.stdin.on("error", () => {}).end();
  for (const stream of [build.stdout, build.stderr])
    stream.setEncoding("utf8").on("data", (text: string) => (output = (output + text).slice(-100 * BUILD_OUTPUT_KEPT)));
  const { code } = await build.exited;
  stop();
  signal?.removeEventListener("abort", stop);
  signal?.throwIfAborted();
  if (code === 0) return;
  const tail = masker(allSecrets(commandSecrets(command)))(output)
    .slice(-BUILD_OUTPUT_KEPT)
    .trim()
    .replace(/\s+/g, " ");
  throw new UsageError(`The ${side} side: --build failed${code === null ? "" : ` with status ${code}`}. ${tail}`);
}
