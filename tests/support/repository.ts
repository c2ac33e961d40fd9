import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execaSync } from "execa";
import { folderWith } from "../cli/run.js";

/** A git repository with one commit of these files. */
export function repositoryWith(files) {
  const root = folderWith(files);
  const git = (...args) =>
    execaSync("git", ["-c", "user.name=a", "-c", "user.email=a@b.test", ...args], { cwd: root }).stdout;
  git("init", "-q");
  git("add", "-A");
  git("-c", "commit.gpgsign=false", "commit", "-qm", "First");
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  return { root, git, write };
}
