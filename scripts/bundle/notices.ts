import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

/** The licence of every package that has a file among the bundle's inputs. */
export async function thirdPartyNotices(inputs: readonly string[]): Promise<string> {
  const directories = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = await Promise.all([...directories].sort().map(noticeOf));
  return ["This package bundles the following software.\n", ...notices].join(`\n${"-".repeat(80)}\n\n`);
}

async function noticeOf(directory: string): Promise<string> {
  const manifest = await readFile(join(directory, "package.json"), "utf8");
  const { name, version } = JSON.parse(manifest) as { name: string; version: string };
  const file = (await readdir(directory)).find((entry) => /^(licen[sc]e|copying)/i.test(entry));
  const text = await readFile(join(directory, file ?? "README.md"), "utf8");
  const licence = file ? text : /^Copyright .*/ms.exec(text)?.[0];
  if (licence === undefined) throw new Error(`${name} has no licence text, so it cannot be bundled.`);
  return `${name} ${version}\n\n${licence.trim()}\n`;
}
