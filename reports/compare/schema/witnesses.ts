import { instanceCheck, type InstanceCheck } from "../../../schemas/instances.js";
import { isObject, objectOr } from "../../../schemas/json.js";
import { SchemaDocument, Undecidable } from "./document.js";
import type { Difference } from "./difference.js";

/** Of the changes that are breaking anyway, this many in a comparison get an example: each costs Ajv a compilation. */
export const MOST_ILLUSTRATED = 100;
/** Of one schema's changes that only an example can decide, this many are tried. */
const MOST_TRIED = 200;

/** How many more examples may be sought that decide nothing. */
export interface Allowance {
  examples: number;
}

/** Gives the first witness that Ajv accepts under the old schema and refuses under the new. */
export function confirmer(before: unknown, after: unknown, allowance: Allowance): (found: Difference) => unknown {
  let checks: { old: InstanceCheck[]; now: InstanceCheck[] } | undefined;
  let tried = 0;
  const confirms = (value: unknown): boolean => {
    const { old, now } = (checks ??= { old: checksOf(before, after), now: checksOf(after, before) });
    return now.every((check) => check(value)?.length) && old.every((check) => check(value)?.length === 0);
  };
  return ({ witnesses, certain }) => {
    if (certain ? allowance.examples-- <= 0 : tried++ >= MOST_TRIED) return undefined;
    try {
      return witnesses().find(confirms);
    } catch (error) {
      // The change stands without an example.
      if (error instanceof Undecidable) return undefined;
      throw error;
    }
  };
}

/**
 * Ajv compiles no schema with a reference that leads nowhere. One that the other side has too is left out. Any other
 * is read both as anything and as nothing, and a witness must hold in both readings.
 */
function checksOf(schema: unknown, other: unknown): InstanceCheck[] {
  const check = instanceCheck(objectOr(schema));
  const own = unresolvedIn(schema);
  if (own.size === 0 || check({}) !== undefined) return [check];
  const shared = unresolvedIn(other);
  const readings = [true, false].map((asAnything) =>
    JSON.stringify(schema, (_key, value: unknown) => {
      if (!isObject(value) || !own.has(value.$ref)) return value;
      return asAnything || shared.has(value.$ref) ? { ...value, $ref: undefined } : { not: {} };
    }),
  );
  return [...new Set(readings)].map((text) => instanceCheck(objectOr(JSON.parse(text))));
}

function unresolvedIn(schema: unknown): Set<unknown> {
  const document = new SchemaDocument(schema);
  const found = new Set<unknown>();
  JSON.stringify(schema, (key, value: unknown) => {
    if (key === "$ref" && typeof value === "string" && document.resolve(value) === undefined) found.add(value);
    return value;
  });
  return found;
}
