import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { proveWritable, writing } from "../library/files.js";
import { oneOf, UsageError } from "../library/usage.js";
import { FORMAT_NAMES, FORMATS, type FormatName, type RenderOptions } from "../reports/formats.js";
import { gate } from "../reports/gate.js";
import type { NamedReport } from "../reports/report.js";
import { appearanceOf, PLAIN, print } from "./streams.js";
import { printable } from "../reports/escape.js";

export interface Outputs {
  readonly stdout: FormatName;
  readonly files: readonly { format: FormatName; path: string }[];
}

/** Reads the `--format` flags, and proves each file writable so that a run is never wasted. */
export async function planOutputs(flags: readonly string[]): Promise<Outputs> {
  const outputs = [...new Set(flags)].map(parseFormat);
  const [first, second] = outputs.filter(({ path }) => path === "-").map(({ format }) => format);
  if (second) {
    throw new UsageError(`Only one format can go to stdout. Send the other to a file: --format ${second}=<file>.`);
  }
  const files = outputs.filter(({ path }) => path !== "-");
  const taken = new Set<string>();
  for (const { path } of files) {
    if (taken.has(resolve(path))) throw new UsageError(`Two formats would be written to "${path}".`);
    taken.add(resolve(path));
    await proveWritable(path);
  }
  return { stdout: first ?? "terminal", files };
}

export async function writeOutputs(
  servers: readonly NamedReport[],
  { stdout, files }: Outputs,
  options: Pick<RenderOptions, "failOn" | "verbose">,
): Promise<void> {
  const render = async (format: FormatName, appearance = PLAIN): Promise<string> =>
    (await FORMATS[format]())(servers, { ...options, ...appearance });
  // One output that fails does not cost the others.
  const writes = await Promise.allSettled([
    render(stdout, appearanceOf(process.stdout)).then(print),
    ...files.map(({ format, path }) => render(format).then((text) => writing(path, () => writeFile(path, text)))),
  ]);
  for (const { name, report } of stdout === "terminal" ? [] : servers) {
    if (!report.diagnosis && gate(report, options.failOn).outcome !== "unjudged") continue;
    if (name !== undefined) process.stderr.write(`── ${printable(name)} ──\n`);
    const { renderShortfall } = await import("../reports/terminal/index.js");
    process.stderr.write(renderShortfall(report, { ...options, ...appearanceOf(process.stderr) }));
  }
  for (const write of writes) if (write.status === "rejected") throw write.reason;
}

function parseFormat(flag: string): { format: FormatName; path: string } {
  const [name = "", path = "-"] = flag.split(/=(.*)/s);
  const format = oneOf("format", name, FORMAT_NAMES);
  if (path === "") throw new UsageError(`--format ${format}= names no file.`);
  return { format, path };
}
