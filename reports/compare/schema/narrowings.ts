import { instanceCheck } from "../../../schemas/instances.js";
import type { JsonObject } from "../../../schemas/json.js";
import { isAmong } from "../values.js";
import { BOUND_KEYWORDS, boundOf, describeBound, isInteger, isTighter } from "./bounds.js";
import {
  excludeEachOther,
  expand,
  itemOf,
  propertyNamesOf,
  propertyOf,
  requiredOf,
  tupleLengthOf,
  valuesOf,
  type AllOf,
  type Branch,
} from "./branches.js";
import { SchemaDocument, SPELLING } from "./document.js";
import { Sampler } from "./samples.js";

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

const MOST_WITNESSES = 40;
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

function difference(
  what: Difference["what"],
  keyword: string,
  values: Difference["values"],
  witnesses: Difference["witnesses"],
  certain = true,
): Difference {
  return { path: [], what, keyword, values, witnesses, certain };
}

function narrows({ what }: Difference): boolean {
  return what !== "note" && what !== "unfollowed" && what !== "only-in-second";
}

/** Finds where one schema fails to include another. It may be unsure, but never silent, about a value that is lost. */
export class Narrowings {
  readonly #first: SchemaDocument;
  readonly #second: SchemaDocument;
  readonly #sampler: Sampler;
  readonly #underWay = new Set<string>();

  constructor(first: SchemaDocument, second: SchemaDocument) {
    this.#first = first;
    this.#second = second;
    this.#sampler = new Sampler(new SchemaDocument(first.root));
  }

  between(first: AllOf, second: AllOf): Difference[] {
    const [left, right] = [expand(first, this.#first), expand(second, this.#second)];
    const identity = (branches: Branch[], document: SchemaDocument): unknown =>
      branches.map(({ type, parts }) => [
        type,
        parts.filter((part) => addsSomething(part, type)).map((part) => document.idOf(part)),
      ]);
    const pair = JSON.stringify([identity(left.branches, this.#first), identity(right.branches, this.#second)]);
    // A recursive schema comes back to the same pair, whose differences are found the first time round.
    if (this.#underWay.has(pair)) return [];
    this.#underWay.add(pair);
    const found = besideUnknown(this.#betweenUnions(left.branches, right.branches), left.unfollowed, right.unfollowed);
    this.#underWay.delete(pair);
    for (const keyword of new Set([...left.notes.keys(), ...right.notes.keys()])) {
      const [a = [], b = []] = [left, right].map(({ notes }) => [...(notes.get(keyword) ?? [])].sort());
      const read = (texts: string[]): unknown =>
        texts.length === 0 ? undefined : JSON.parse(texts.length === 1 ? texts.join() : `[${texts.join()}]`);
      if (a.join() !== b.join()) found.push(difference("note", keyword, [read(a), read(b)], () => []));
    }
    return found;
  }

  #betweenUnions(first: Branch[], second: Branch[]): Difference[] {
    const found: Difference[] = [];
    const untyped: Branch[] = [];
    const unlisted: unknown[] = [];
    for (const branch of first) {
      const candidates = second.filter(({ type }) => type === branch.type);
      const values = valuesOf(branch);
      const opaqueToo = candidates.some(({ opaque }) => [...opaque.keys()].some((mark) => !branch.opaque.has(mark)));
      if (candidates.length === 0) untyped.push(branch);
      else if (values && !opaqueToo && branch.type !== "object" && branch.type !== "array") {
        const checks = candidates.map((candidate) => acceptance(candidate, branch));
        for (const value of values) if (!checks.some((accepts) => accepts(value))) unlisted.push(value);
      } else found.push(...this.#againstBest(branch, candidates));
    }
    if (untyped.length > 0) {
      const listed = [first, second].map(allValues);
      const values = listed.every(Boolean) ? listed : [first, second].map(typeNames);
      found.push(
        difference("constraint", listed.every(Boolean) ? "enum" : "type", [values[0], values[1]], () =>
          untyped.flatMap((branch) => this.#sampler.of(branch)),
        ),
      );
    }
    if (unlisted.length > 0)
      found.push(difference("constraint", "enum", [allValues(first) ?? unlisted, allValues(second)], () => unlisted));
    return found;
  }

  /** Several candidates may cover a branch between them, which is not worked out. */
  #againstBest(branch: Branch, candidates: Branch[]): Difference[] {
    const plausible = candidates.filter((candidate) => !excludeEachOther(branch, candidate, this.#first, this.#second));
    const cost = (found: Difference[]): number => found.filter(narrows).length * 1000 + found.length;
    const [best = []] = (plausible.length > 0 ? plausible : candidates)
      .map((candidate) => this.#betweenBranches(branch, candidate))
      .sort((a, b) => cost(a) - cost(b));
    return plausible.length > 1 ? best.map((found) => ({ ...found, certain: false })) : best;
  }

  #betweenBranches(first: Branch, second: Branch): Difference[] {
    this.#first.spend();
    const samples = (): unknown[] => this.#sampler.of(first);
    const found = [...second.opaque]
      .filter(([mark]) => !first.opaque.has(mark))
      .map(([, keyword]) =>
        difference("constraint", keyword, [valueOf(first, keyword), valueOf(second, keyword)], samples, false),
      );
    const [had, allowed] = [valuesOf(first), valuesOf(second)];
    if (allowed && !had?.every(isAmong(allowed))) {
      found.push(difference("constraint", "enum", [had, allowed], samples));
    }
    found.push(...this.#bounds(first, second));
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
    if (first.type === "object") found.push(...this.#properties(first, second));
    if (first.type === "array") found.push(...this.#items(first, second));
    return found;
  }

  #bounds(first: Branch, second: Branch): Difference[] {
    return ([1, -1] as const).flatMap((direction, side) => {
      const [before, after] = [boundOf(first, direction), boundOf(second, direction)];
      const keyword = BOUND_KEYWORDS[first.type]?.[side];
      if (!keyword || !isTighter(after, before, direction)) return [];
      const sizes = [after.value - direction, after.value, before.value, (before.value + after.value) / 2];
      const witnesses = (): unknown[] =>
        sizes
          .filter((size) => first.type === "number" || Number.isInteger(size))
          .flatMap((size) => this.#sampler.ofSize(first, size));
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

  #properties(first: Branch, second: Branch): Difference[] {
    const [names, otherNames] = [new Set(propertyNamesOf(first)), new Set(propertyNamesOf(second))];
    const [required, otherRequired] = [new Set(requiredOf(first)), new Set(requiredOf(second))];
    const at = (name: string, found: Difference): Difference => ({ ...found, path: [name] });
    const found: Difference[] = [];
    for (const name of new Set([...names, ...otherNames, ...otherRequired])) {
      const [before, after] = [propertyOf(first, name), propertyOf(second, name)];
      const values = [names.has(name) ? before[0] : undefined, otherNames.has(name) ? after[0] : undefined] as const;
      const newlyRequired = otherRequired.has(name) && !required.has(name);
      if (newlyRequired)
        found.push(
          at(
            name,
            difference("required", "required", values, () => this.#sampler.of(first)),
          ),
        );
      if (names.has(name) && !otherNames.has(name)) {
        found.push(
          at(
            name,
            difference("only-in-first", "properties", values, () =>
              this.#sampler.around(first, name, this.#sampler.one(before)),
            ),
          ),
        );
      } else if (names.has(name) || (otherNames.has(name) && required.has(name))) {
        found.push(...this.#inside(first, name, this.between(before, after)));
      } else if (otherNames.has(name)) {
        found.push(
          at(
            name,
            difference("only-in-second", "properties", values, () => []),
          ),
        );
      }
    }
    const [before, after] = [propertyOf(first), propertyOf(second)];
    const others = before.length + after.length === 0 ? [] : this.#inside(first, "extra", this.between(before, after));
    if (others.some(narrows) && expand(after, this.#second).branches.length === 0) {
      return [
        ...found,
        difference("closed", "additionalProperties", [before[0] ?? true, false], () =>
          others.flatMap(({ witnesses }) => witnesses()),
        ),
      ];
    }
    return [...found, ...others.map((inner) => ({ ...inner, path: inner.path.with(0, "*") }))];
  }

  #items(first: Branch, second: Branch): Difference[] {
    const length = Math.max(tupleLengthOf(first), tupleLengthOf(second));
    const reachable = Math.min(length + 1, boundOf(first, -1).value);
    return Array.from({ length: reachable }, (_, index) => {
      const [before, after] = [itemOf(first, index), itemOf(second, index)];
      const found = before.length + after.length === 0 ? [] : this.#inside(first, index, this.between(before, after));
      return index < length ? found : found.map((inner) => ({ ...inner, path: inner.path.with(0, "[]") }));
    }).flat();
  }

  #inside(parent: Branch, step: string | number, found: Difference[]): Difference[] {
    return found.map((inner) => ({
      ...inner,
      path: [step, ...inner.path],
      witnesses: () =>
        inner
          .witnesses()
          .slice(0, MOST_WITNESSES)
          .flatMap((value) => this.#sampler.around(parent, step, value)),
    }));
  }
}

/** Of the differences at and below a place, those that hold whatever its unfollowed references may mean. */
function besideUnknown(found: Difference[], first: ReadonlySet<string>, second: ReadonlySet<string>): Difference[] {
  if (first.size + second.size === 0) return found;
  const unknown = difference("unfollowed", "$ref", [undefined, undefined], () => [], false);
  // The first may have refused anything already.
  if ([...first].some((reference) => !second.has(reference))) return [unknown];
  const mayHaveMoved = ({ what }: Difference): boolean => second.size > first.size && what.startsWith("only-in");
  return [unknown, ...found.filter((each) => (first.size === 0 || each.path.length > 0) && !mayHaveMoved(each))];
}

/** Whether a branch surely accepts a string, number, boolean or null that `source` accepts. */
function acceptance(branch: Branch, source: Branch): (value: unknown) => boolean {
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

function allValues(branches: Branch[]): unknown[] | undefined {
  const lists = branches.map(valuesOf);
  const isEnum = branches.some(({ parts }) => parts.some((part) => "enum" in part || "const" in part));
  return isEnum && lists.every(Boolean) ? lists.flat() : undefined;
}

function typeNames(branches: Branch[]): string {
  const names = [...new Set(branches.map((branch) => (isInteger(branch) ? "integer" : branch.type)))];
  return names.length >= 6 ? "any" : names.join(" or ") || "nothing";
}

function addsSomething(part: JsonObject, type: string): boolean {
  return Object.entries(part).some(
    ([keyword, value]) => keyword !== "$ref" && !SPELLING.has(keyword) && !(keyword === "type" && value === type),
  );
}
