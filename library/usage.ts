import { closest } from "fastest-levenshtein";

/** The caller asked for something impossible. The message says what, and is complete without a stack trace. */
export class UsageError extends Error {
  override name = "UsageError";
}

/** The most that an error lists in full. */
const SHORT_LIST = 8;

/** The candidate that was most likely meant. A whole part of a name, such as the end of a rule id, beats a near miss. */
export function nearest(given: string, candidates: readonly string[]): string {
  const wanted = given.toLowerCase();
  const containing = wanted.length > 3 ? candidates.filter((name) => name.toLowerCase().includes(wanted)) : [];
  return closest(wanted, containing.length > 0 ? containing : candidates);
}

export function unknownName(kind: string, given: string, candidates: readonly string[]): UsageError {
  const choices = candidates.length <= SHORT_LIST ? ` The choices are ${candidates.join(", ")}.` : "";
  return new UsageError(`Unknown ${kind} "${given}". Did you mean "${nearest(given, candidates)}"?${choices}`);
}

/** Reads a name from a fixed set, in any case. */
export function oneOf<Name extends string>(kind: string, given: string, names: readonly Name[]): Name {
  const name = names.find((candidate) => candidate.toLowerCase() === given.trim().toLowerCase());
  if (name === undefined) throw unknownName(kind, given, names);
  return name;
}

/** Flattens an option that may be repeated and may hold comma lists. */
export function listOf(flag: string, value: string | readonly string[] | undefined): string[] {
  return [value ?? []].flat().flatMap((entry: unknown) => {
    if (typeof entry !== "string") throw new UsageError(`${flag} takes a string or a list of strings.`);
    const items = entry.split(/[\s,]+/).filter(Boolean);
    // An unset shell variable must not quietly widen the run.
    if (items.length === 0) throw new UsageError(`${flag} is empty.`);
    return items;
  });
}
