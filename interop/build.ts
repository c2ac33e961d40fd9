import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { directoryOf, type Sdk } from "./sdks.js";

/** Installs the pinned packages and builds the server, if its files have changed. Returns the SDK's version. */
export async function build(sdk: Sdk): Promise<string> {
  const cwd = directoryOf(sdk);
  const run = execa({ cwd });
  const hash = createHash("sha256").update(JSON.stringify(sdk.build));
  const folders = [".", `../${sdk.source ?? sdk.id}`];
  const { stdout: files } = await run("git", ["ls-files", "--cached", "--others", "--exclude-standard", ...folders]);
  for (const file of files.split("\n").sort()) hash.update(await readFile(join(cwd, file)));
  const [stamp, digest] = [join(cwd, ".built"), hash.digest("hex")];
  const [built, known] = (await readFile(stamp, "utf8").catch(() => "")).split(" ");
  if (built === digest && known) return known;

  for (const [program, ...args] of sdk.build) await run(program, args);
  const { stdout, command } = await run(sdk.version[0], sdk.version.slice(1));
  const version = /\d+\.\d+\.\d+/.exec(stdout)?.[0];
  if (!version) throw new Error(`"${command}" printed no version.`);
  await writeFile(stamp, `${digest} ${version}`);
  return version;
}
