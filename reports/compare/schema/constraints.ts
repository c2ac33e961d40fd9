import { instanceCheck } from "../../../schemas/instances.js";
import { isAmong } from "../../../schemas/json.js";
import { BOUND_KEYWORDS, boundOf, describeBound, isInteger, isTighter } from "./bounds.js";
import { valuesOf, type Branch } from "./branches.js";
import { difference, type Difference } from "./difference.js";
import type { Sampler } from "./samples.js";

const VALUE_KEYWORDS = [
  "minimum",
  "maximum",
  "exclusiveMinimum",
  "exclusiveMaximum",
  "multipleOf",
  "minLength",
  "maxLength",
  "pattern",
];

/** What the second branch demands of a value itself, and the first does not. Its members are not looked at. */
export function constraintsBetween(first: Branch, second: Branch, sampler: Sampler): Difference[] {
  const samples = (): unknown[] => sampler.of(first);
  const found = [...second.opaque]
    .filter(([mark]) => !first.opaque.has(mark))
    .map(([, keyword]) =>
      difference("constraint", keyword, [valueOf(first, keyword), valueOf(second, keyword)], samples, false),
    );
  const [had, allowed] = [valuesOf(first), valuesOf(second)];
  if (allowed && !had?.every(isAmong(allowed))) {
    found.push(difference("constraint", "enum", [had, allowed], samples));
  }
  found.push(...boundsBetween(first, second, sampler));
  if (isInteger(second) && !isInteger(first))
    found.push(difference("constraint", "type", ["number", "integer"], samples));
  const keywords =
    { string: ["pattern", "format"], number: ["multipleOf"], array: ["uniqueItems"] }[String(first.type)] ?? [];
  for (const keyword of keywords) {
    const before = first.parts.flatMap((part) => part[keyword] ?? []);
    for (const value of second.parts.flatMap((part) => part[keyword] || [])) {
      const divides = (step: unknown): boolean =>
        typeof step === "number" && Number.isInteger(step) && Number.isInteger(value) && step % Number(value) === 0;
      if (before.includes(value) || [...before, isInteger(first) && 1].some(divides)) continue;
      // Formats only annotate, and one pattern may include another.
      const certain = keyword !== "format" && (keyword !== "pattern" || before.length === 0);
      found.push(difference("constraint", keyword, [before[0], value], samples, certain));
    }
  }
  return found;
}

function boundsBetween(first: Branch, second: Branch, sampler: Sampler): Difference[] {
  return ([1, -1] as const).flatMap((direction, side) => {
    const [before, after] = [boundOf(first, direction), boundOf(second, direction)];
    const keyword = BOUND_KEYWORDS[first.type]?.[side];
    if (!keyword || !isTighter(after, before, direction)) return [];
    const sizes = [after.value - direction, after.value, before.value, (before.value + after.value) / 2];
    const witnesses = (): unknown[] =>
      sizes
        .filter((size) => first.type === "number" || Number.isInteger(size))
        .flatMap((size) => sampler.ofSize(first, size));
    // Generators bound every integer by what a double can hold.
    const certain = Math.abs(after.value) < Number.MAX_SAFE_INTEGER;
    return difference(
      "constraint",
      keyword,
      [describeBound(before, direction), describeBound(after, direction)],
      certain ? witnesses : () => [],
      certain,
    );
  });
}

/** Whether a branch surely accepts a string, number, boolean or null that `source` accepts. */
export function acceptance(branch: Branch, source: Branch): (value: unknown) => boolean {
  const listed = valuesOf(branch);
  const allowed = listed && new Set(listed);
  const allOf = branch.parts.flatMap((part) =>
    VALUE_KEYWORDS.filter(
      (keyword) => keyword in part && !source.parts.some((met) => met[keyword] === part[keyword]),
    ).map((keyword) => ({ [keyword]: part[keyword] })),
  );
  const check = allOf.length > 0 ? instanceCheck({ allOf }) : () => [];
  return (value) =>
    (allowed?.has(value) ?? true) && (!isInteger(branch) || Number.isInteger(value)) && check(value)?.length === 0;
}

function valueOf({ parts }: Branch, keyword: string): unknown {
  return parts.find((part) => keyword in part)?.[keyword];
}
