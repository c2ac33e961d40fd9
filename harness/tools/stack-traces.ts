import { stripVTControlCharacters } from "node:util";

/** An exception or a panic, as a runtime printed it. */
export interface Thrown {
  /** Without its package, as in `KeyError`. Go's and Rust's is `panic`. */
  readonly type: string;
  readonly message: string;
  /** Innermost first. */
  readonly frames: readonly string[];
  /** Only Python shows the statement, and so whether it was a `raise`. */
  readonly statement?: string;
}

const LONGEST_LINE = 1000;
const HEADER = /((?:[\w$]+\.)*[\w$]*(?:Error|Exception))(?: \[\w+\]| \(\w+\))?(?:: (.*))?$/;
const PYTHON_HEADER = /^(?:[\w<>]+\.)*([A-Z]\w*|error)(?:: ?(.*))?$/;
const PYTHON_FRAME = /^\s*(?:\| +)?(File ".*", line \d+.*)/;
const LIBRARY =
  /node_modules|node:|site-packages|\/lib\/python|<frozen|\/pkg\/mod\/|\/src\/runtime\/|^at (?:java\.|System\.|reactor\.)/;

/** The stack traces in a log, in the manner of JavaScript, Python, Go, Rust, Java or .NET. */
export function thrownIn(log: string): Thrown[] {
  const lines = unboxed(stripVTControlCharacters(log))
    .split(/\r?\n/)
    .map((line) => line.slice(0, LONGEST_LINE).trimEnd());
  const found: Thrown[] = [];
  let python: { frames: string[]; statement: string } | undefined;
  for (const [index, line] of lines.entries()) {
    const following = (frame: RegExp): string[] =>
      lines
        .slice(index + 1, index + 40)
        .filter((later) => frame.test(later))
        .map((later) => later.trim());
    const frame = PYTHON_FRAME.exec(line)?.[1];
    const pythonHeader = python && PYTHON_HEADER.exec(line.replace(/^\s*\| /, ""));
    const rust = /^thread '.*panicked at (.*?):?$/.exec(line)?.[1];
    const go = /^(?:panic|fatal error|.* http: panic serving \S+): (.*)/.exec(line)?.[1];
    const header = /^\s+at /.test(lines[index + 1] ?? "") && !/^\s+at /.test(line) && HEADER.exec(line);
    if (frame) {
      const next = lines[index + 1] ?? "";
      python = {
        frames: [frame, ...(python?.frames ?? [])],
        statement: /^\s/.test(next) ? next.replace(/^[\s|]+/, "") : "",
      };
    } else if (pythonHeader) {
      found.push({ type: pythonHeader[1] ?? "", message: pythonHeader[2] ?? "", frames: [], ...python });
      python = undefined;
    } else if (rust !== undefined)
      found.push({ type: "panic", message: lines[index + 1] ?? "", frames: [`at ${rust}`] });
    else if (go !== undefined) found.push({ type: "panic", message: go, frames: following(/^\t.*\.go:\d/) });
    else if (header)
      found.push({ type: header[1]?.split(".").at(-1) ?? "", message: header[2] ?? "", frames: following(/^\s+at /) });
  }
  return found;
}

/** Rewrites the boxes in which the Python library rich draws a traceback, as Python itself would print it. */
function unboxed(log: string): string {
  return log.replaceAll(
    /^ *[╭┌]─.*Traceback.*\n((?: *│.*\n)+) *[╰└]─.*\n((?: *[^\s[].*\n?){1,4})/gm,
    (_box, inside: string, after: string) => {
      const rows = inside.split("\n").map((row) => row.trim().slice(2, -2).trimEnd());
      const frames = rows
        .join("\n")
        .split("\n\n")
        .flatMap((paragraph) => {
          const statement = /^❱ *\d+[ │]*(.*)/m.exec(paragraph)?.[1];
          const place = /^(\S.*):(\d+) ?in ?(\S+)$/.exec(paragraph.replaceAll("\n", ""));
          if (statement !== undefined) return `    ${statement}`;
          return place ? `  File "${place[1]}", line ${place[2]}, in ${place[3]}` : [];
        });
      return [...frames, after.replaceAll(/\s+/g, " ").trim(), ""].join("\n");
    },
  );
}

/** What the author needs of it: what was thrown, and where in their own code if that can be told. */
export function traceLines({ type, message, frames }: Thrown): string[] {
  const own = frames.filter((frame) => !LIBRARY.test(frame));
  return [
    message ? `${type}: ${message}` : type,
    ...(own.length > 0 ? own : frames).slice(0, 3).map((frame) => `  ${frame}`),
  ];
}
