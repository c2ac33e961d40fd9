import { identityOf, proveWritable, writeWhole } from "../library/files.js";
import { oneOf, UsageError } from "../library/usage.js";
import type { FormatTable, RenderOptions } from "../reports/formats.js";
import { appearanceOf, PLAIN, print } from "./streams.js";

export interface Outputs<Data> {
  /** The name of the format that stdout gets. */
  readonly stdout: string;
  readonly files: readonly string[];
  write(data: Data, options: Omit<RenderOptions, "color" | "width">): Promise<void>;
}

/** The files that a command reads, by what each is to it. */
type Inputs = Readonly<Record<string, string | readonly string[] | undefined>>;

/** Reads the `--format` flags, and proves that each file can be written and is neither an input nor another output. */
export async function planOutputs<Data>(
  formats: FormatTable<Data>,
  flags: readonly string[],
  inputs: Inputs,
): Promise<Outputs<Data>> {
  const outputs = [...new Set(flags)].map((flag) => parseFormat(flag, Object.keys(formats)));
  const [stdout = "terminal", second] = outputs.filter(({ path }) => path === "-").map(({ format }) => format);
  if (second) {
    throw new UsageError(`Only one format can go to stdout. Send the other to a file: --format ${second}=<file>.`);
  }
  const files = outputs.filter(({ path }) => path !== "-");
  const read = new Map<string, string>();
  for (const [role, paths = []] of files.length > 0 ? Object.entries(inputs) : [])
    for (const path of [paths].flat()) read.set(await identityOf(path), `the ${role} "${path}"`);
  const taken = new Set<string>();
  for (const { format, path } of files) {
    const file = await identityOf(path);
    if (read.has(file))
      throw new UsageError(`--format ${format}=${path} would overwrite ${read.get(file)}. Name another file.`);
    if (taken.has(file)) throw new UsageError(`Two formats would be written to "${path}".`);
    taken.add(file);
    await proveWritable(path);
  }
  return {
    stdout,
    files: files.map(({ path }) => path),
    async write(data, options) {
      const render = async (format: string, appearance = PLAIN): Promise<string> =>
        (await formats[format]?.())?.(data, { ...options, ...appearance }) ?? "";
      // One output that fails does not cost the others.
      const writes = await Promise.allSettled([
        render(stdout, appearanceOf(process.stdout)).then(print),
        ...files.map(({ format, path }) => render(format).then((text) => writeWhole(path, text))),
      ]);
      for (const write of writes) if (write.status === "rejected") throw write.reason;
    },
  };
}

function parseFormat(flag: string, names: readonly string[]): { format: string; path: string } {
  const [name = "", path = "-"] = flag.split(/=(.*)/s);
  const format = oneOf("format", name, names);
  if (path === "") throw new UsageError(`--format ${format}= names no file.`);
  return { format, path };
}
