import type { Naming, Survivor } from "../../measured.js";
import type { Host } from "../launch.js";
import { LEGACY_ONLY, runTrials, type Outcome } from "../trial.js";

const PUNCTUATION = Array.from(" !\"#$%&'()*+,-./:;<=>?@[\\]^`{|}~");
const LONGEST = 300;
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Names of different lengths differ at both ends, so that no cut makes them clash. */
function nameOfLength(length: number): string {
  return `n${length}`.padEnd(length - 3, LETTERS) + String(length).padStart(3, "0");
}

export async function measureNaming(host: Host): Promise<Naming> {
  const lengths = Array.from({ length: LONGEST - 19 }, (_, index) => index + 20);
  const cutPair = ["1", "2"].map((digit) => `${"a".repeat(150)}${digit}${"a".repeat(150)}`);
  const lists = [
    ["echo", "aéb", ...PUNCTUATION.map((character, index) => `n${index}x${character}y`)],
    lengths.map(nameOfLength),
    ...[["same", "same"], ["a b", "a/b"], cutPair].flatMap((pair) => [pair, pair.toReversed()]),
  ];
  const [characters, long, ...pairs] = await runTrials(
    host,
    lists.map((names) => ({ revisions: LEGACY_ONLY, tools: names.map((name) => ({ name })) })),
  );
  const [echo, accented, ...punctuated] = characters?.offered ?? [];
  if (!characters || !echo || !long) throw new Error(`${host.id} lost a tool named "echo".`);
  const prefix = echo.name.length - "echo".length;
  const substitutes = PUNCTUATION.map((character, index) => [character, punctuated[index]?.name.at(-2)]);
  const owns = long.offered.map((tool) => tool?.name.slice(prefix));
  const over = lengths.find((length, index) => owns[index] !== nameOfLength(length));
  return {
    example: [echo.namespace, echo.name].filter(Boolean).join(".").replace(characters.server, "srv"),
    substitutes: Object.fromEntries(substitutes.filter(([from, to]) => to && from !== to)) as Naming["substitutes"],
    nonAscii: /^a([ -~])b$/.exec(accented?.name.slice(prefix) ?? "")?.[1] ?? null,
    limit: over === undefined ? null : { length: over - 1, kept: endsKept(nameOfLength(LONGEST), owns.at(-1)) },
    survivor: { duplicate: survivorIn(pairs, 0), substituted: survivorIn(pairs, 2), cut: survivorIn(pairs, 4) },
  };
}

function endsKept(name: string, cut: string | undefined): { head: number; tail: number } | null {
  if (cut === undefined) return null;
  const longest = (fits: (length: number) => boolean) => Array.from(cut).findIndex((_, index) => !fits(index + 1));
  const head = longest((length) => cut.startsWith(name.slice(0, length)));
  return { head: head < 0 ? cut.length : head, tail: longest((length) => cut.endsWith(name.slice(-length))) };
}

/** From a pair of names in ascending order, and the same pair reversed. */
function survivorIn(outcomes: readonly Outcome[], at: number): Survivor {
  const [first, last] = outcomes[at]?.offered ?? [];
  const [firstReversed] = outcomes[at + 1]?.offered ?? [];
  // A host that drops both for their length makes no clash.
  if (Boolean(first) === Boolean(last)) return "both";
  if (first) return firstReversed ? "first" : "least";
  return firstReversed ? "greatest" : "last";
}
