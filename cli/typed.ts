import type { NamedReport } from "../reports/report.js";

/** These shape the output or narrow the run, so a suggested command does without them. */
const DROPPED = new Set(["format", "verbose", "watch", "rule", "skip", "updateBaseline", "watch"]);
/** These hold no secret. */
const PLAIN = new Set([
  "from",
  "name",
  "cwd",
  "config",
  "baseline",
  "trace",
  "spec",
  "hosts",
  "clientId",
  "redirectUri",
  "scope",
  "testIssuer",
  "callReadOnly",
  "fuzzTime",
  "render",
  "failOn",
]);

/** The flags of this run, to repeat in a suggested command. Undefined if one of them may hold a secret. */
export function typedFlags(
  flags: object,
  launch: readonly string[] | undefined,
  servers: readonly NamedReport[],
): string[] | undefined {
  // A report's target is masked, so whatever is still in it can be shown.
  const isShown = (text: string): boolean => servers.some(({ report }) => report.target.includes(text));
  const given: [string, unknown][] = Object.entries({ ...flags, ...(launch?.length && { server: launch.join(" ") }) });
  const words = given
    .filter(([name, value]) => !DROPPED.has(name) && !(name === "read" && value === true))
    .flatMap(([name, value]) => [value].flat().map((each) => [name, each] as const))
    .flatMap(([name, value]) => {
      const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
      if (typeof value === "boolean") return value ? `--${flag}` : `--no-${flag}`;
      const isSafe =
        PLAIN.has(name) ||
        (name === "call" && !String(value).includes("=")) ||
        ((name === "server" || name === "url") && isShown(String(value)));
      return isSafe || typeof value === "number" ? [`--${flag}`, String(value)] : undefined;
    });
  return words.every((word) => word !== undefined) ? words : undefined;
}
