import { listOr } from "../../../schemas/json.js";
import type { Branch, JsonType } from "./branches.js";

interface Bound {
  readonly value: number;
  readonly exclusive: boolean;
}

/** The keywords that bound each type's size from below and above. */
export const BOUND_KEYWORDS: Partial<Record<JsonType, readonly [string, string]>> = {
  number: ["minimum", "maximum"],
  string: ["minLength", "maxLength"],
  array: ["minItems", "maxItems"],
  object: ["minProperties", "maxProperties"],
};

export function isInteger({ type, parts }: Branch): boolean {
  const onlyInteger = (named: unknown[]): boolean => named.includes("integer") && !named.includes("number");
  return type === "number" && parts.some((part) => onlyInteger(listOr([part.type].flat())));
}

/** The tightest bound on a side: `direction` is 1 for the lower and -1 for the upper. Whole numbers get inclusive ones. */
export function boundOf(branch: Branch, direction: 1 | -1): Bound {
  const { type, parts } = branch;
  const keyword = BOUND_KEYWORDS[type]?.[direction === 1 ? 0 : 1] ?? "";
  const strict = direction === 1 ? "exclusiveMinimum" : "exclusiveMaximum";
  let tightest: Bound = { value: type !== "number" && direction === 1 ? 0 : -direction * Infinity, exclusive: false };
  for (const part of parts) {
    // In draft-04 the exclusive keyword is a flag on the other.
    const written = [
      [part[keyword], type === "number" && part[strict] === true],
      [type === "number" && part[strict], true],
    ] as const;
    for (const [value, exclusive] of written) {
      if (typeof value === "number" && isTighter({ value, exclusive }, tightest, direction))
        tightest = { value, exclusive };
    }
  }
  if (!isInteger(branch)) return tightest;
  const scaled = tightest.value * direction;
  return { value: direction * (tightest.exclusive ? Math.floor(scaled) + 1 : Math.ceil(scaled)) + 0, exclusive: false };
}

export function isTighter(bound: Bound, than: Bound, direction: 1 | -1): boolean {
  return bound.value === than.value
    ? bound.exclusive && !than.exclusive
    : bound.value * direction > than.value * direction;
}

/** As a report shows it. No bound is undefined. */
export function describeBound({ value, exclusive }: Bound, direction: 1 | -1): number | string | undefined {
  if (!Number.isFinite(value)) return undefined;
  return exclusive ? `${direction === 1 ? ">" : "<"} ${value}` : value;
}
