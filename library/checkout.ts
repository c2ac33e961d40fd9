import { execFile } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { cp, lstat, mkdir } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { promisify } from "node:util";
import { dig } from "../harness/basics/json.js";
import { UsageError } from "./usage.js";

/** The top folder of the repository that holds this one. */
export async function repositoryOf(folder: string): Promise<string> {
  return realpathSync.native(resolve((await git(folder, ["rev-parse", "--show-toplevel"])).trim()));
}

export async function commitOf(repository: string, ref: string): Promise<string> {
  const commit = await git(repository, ["rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`]).catch(
    () => "",
  );
  if (commit) return commit.trim();
  throw new UsageError(`The repository has no commit "${ref}". A shallow clone, as in CI, must fetch it first.`);
}

/** Writes a commit's files through an index of its own, so that nothing in the repository changes. */
export async function copyCommit(repository: string, commit: string, to: string, index = `${to}.index`): Promise<void> {
  await mkdir(to, { recursive: true });
  const env = { GIT_INDEX_FILE: index };
  const whole = ["-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false", "-c", "core.fsmonitor=false"];
  await git(repository, [...whole, "read-tree", commit], env);
  await git(repository, [...whole, "checkout-index", "--all", `--prefix=${to}${sep}`], env);
  for (const line of (await git(repository, ["ls-tree", "-rz", commit])).split("\0")) {
    const [, pinned, path] = /^160000 commit (\w+)\t(.*)$/s.exec(line) ?? [];
    if (pinned && path && existsSync(join(repository, path, ".git")))
      await copyCommit(join(repository, path), pinned, join(to, path), index);
  }
}

/** What a commit of everything would hold. */
export async function copyWorkingTree(repository: string, to: string): Promise<void> {
  const listed = await git(repository, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const path of new Set(listed.split("\0"))) {
    // Installed packages are lent, even where nothing ignores them.
    if (path === "" || /(?:^|\/)(?:node_modules|\.?venv)(?:\/|$)/.test(path)) continue;
    if (await lstat(join(repository, path)).catch(() => undefined))
      await cp(join(repository, path), join(to, path), { recursive: true, verbatimSymlinks: true });
  }
}

async function git(cwd: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  try {
    return (await promisify(execFile)("git", args, { cwd, env: { ...process.env, ...env }, maxBuffer: Infinity }))
      .stdout;
  } catch (error) {
    const stderr = dig(error, "stderr");
    throw new UsageError(
      `--base needs git and a repository: ${typeof stderr === "string" && stderr ? stderr.trim() : "git does not run."}`,
    );
  }
}
