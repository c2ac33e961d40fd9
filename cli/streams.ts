import { UsageError } from "../library/usage.js";
import type { RenderOptions } from "../reports/formats.js";

type Appearance = Pick<RenderOptions, "color" | "width">;

/** For files and pipes. */
export const PLAIN: Appearance = { color: false, width: 100 };

// Each write hears of its own failure. Without a listener, the same failure would also crash the process.
process.stdout.on("error", () => {});
process.stderr.on("error", () => {});

export function appearanceOf(stream: NodeJS.WriteStream): Appearance {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR ? !["0", "false"].includes(FORCE_COLOR) : stream.isTTY && TERM !== "dumb";
  return { color: !NO_COLOR && Boolean(wanted), width: Math.min(Math.max(stream.columns || PLAIN.width, 40), 120) };
}

/** Resolves once stdout has taken all of it. A reader that leaves early, as `head` does, is no error. */
export async function print(text: string): Promise<void> {
  const error = await write(process.stdout, text);
  if (error && error.code !== "EPIPE") throw new UsageError(`Cannot write to stdout: ${error.message}.`);
}

/** Exiting drops whatever a pipe has not yet taken. */
export async function flush(): Promise<void> {
  const pending = [process.stdout, process.stderr].filter((stream) => stream.writableLength > 0);
  await Promise.all(pending.map((stream) => write(stream, "")));
}

function write(stream: NodeJS.WriteStream, text: string): Promise<NodeJS.ErrnoException | null | undefined> {
  return new Promise((resolve) => stream.write(text, resolve));
}
