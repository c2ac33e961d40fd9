import type { JsonObject } from "../../../schemas/json.js";
import { boundOf, isInteger } from "./bounds.js";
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
import { acceptance, constraintsBetween } from "./constraints.js";
import { besideUnknown, difference, narrows, type Difference } from "./difference.js";
import { SchemaDocument, SPELLING } from "./document.js";
import { Sampler } from "./samples.js";

const MOST_WITNESSES = 40;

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
    const found = constraintsBetween(first, second, this.#sampler);
    if (first.type === "object") found.push(...this.#properties(first, second));
    if (first.type === "array") found.push(...this.#items(first, second));
    return found;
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
