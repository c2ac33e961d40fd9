/** One way in which the second schema may refuse what the first accepts, or differs from it without doing so. */
export interface Difference {
  readonly path: readonly (string | number)[];
  readonly what: "constraint" | "required" | "closed" | "only-in-first" | "only-in-second" | "note" | "unfollowed";
  readonly keyword: string;
  /** The keyword's value in each schema. */
  readonly values: readonly [unknown, unknown];
  /** False where it could not be decided. */
  readonly certain: boolean;
  /** Whole values that may show it. */
  readonly witnesses: () => unknown[];
}

export function difference(
  what: Difference["what"],
  keyword: string,
  values: Difference["values"],
  witnesses: Difference["witnesses"],
  certain = true,
): Difference {
  return { path: [], what, keyword, values, witnesses, certain };
}

export function narrows({ what }: Difference): boolean {
  return what !== "note" && what !== "unfollowed" && what !== "only-in-second";
}

/** Of the differences at and below a place, those that hold whatever its unfollowed references may mean. */
export function besideUnknown(
  found: Difference[],
  first: ReadonlySet<string>,
  second: ReadonlySet<string>,
): Difference[] {
  if (first.size + second.size === 0) return found;
  const unknown = difference("unfollowed", "$ref", [undefined, undefined], () => [], false);
  // The first may have refused anything already.
  if ([...first].some((reference) => !second.has(reference))) return [unknown];
  const mayHaveMoved = ({ what }: Difference): boolean => second.size > first.size && what.startsWith("only-in");
  return [unknown, ...found.filter((each) => (first.size === 0 || each.path.length > 0) && !mayHaveMoved(each))];
}
