import { exampleOf } from "../../../schemas/examples.js";
import { listOr, objectOr } from "../../../schemas/json.js";
import { boundOf, isInteger } from "./bounds.js";
import {
  expand,
  itemOf,
  tupleLengthOf,
  propertyNamesOf,
  propertyOf,
  requiredOf,
  valuesOf,
  type AllOf,
  type Branch,
} from "./branches.js";
import type { SchemaDocument } from "./document.js";

/** `size` is that of a whole value as JSON, so bounds that multiply by nesting cannot get past it. */
const MOST = { depth: 5, size: 10_000, items: 1000 } as const;
const TEXTS = [
  "a",
  "A",
  "1",
  "abc",
  "ABC",
  "123",
  "a1",
  "a-b",
  "a_b",
  "a.b",
  "a b",
  "a/b",
  "é",
  "!",
  "",
  "abcdefghijklmnopqrstuvwxyz".repeat(3),
];

/** Guesses at valid values. Each example is confirmed against both schemas before it is shown. */
export class Sampler {
  readonly #document: SchemaDocument;

  constructor(document: SchemaDocument) {
    this.#document = document;
  }

  /** The plainest first. */
  of(branch: Branch, depth = 0): unknown[] {
    const listed = valuesOf(branch);
    if (listed) return listed;
    const [least, most] = [boundOf(branch, 1).value, boundOf(branch, -1).value];
    if (branch.type === "number") {
      const steps = branch.parts.flatMap(({ multipleOf: step }) =>
        typeof step === "number" ? [step, Math.ceil(least / step) * step] : [],
      );
      const guesses = [
        ...steps,
        1,
        least,
        least + 1,
        most,
        most - 1,
        (least + most) / 2,
        0,
        -1,
        7,
        0.5,
        least + 0.5,
        1e6,
      ];
      return guesses.filter(
        (guess) =>
          Number.isFinite(guess) && guess >= least && guess <= most && (!isInteger(branch) || Number.isInteger(guess)),
      );
    }
    if (branch.type === "string") {
      if (least > MOST.size) return [];
      const fitting = branch.parts.flatMap(({ pattern, format }) =>
        pattern || format ? [exampleOf({ type: "string", pattern, format })] : [],
      );
      return [...fitting, ...TEXTS.map((text) => text.padEnd(least, "a").slice(0, most))];
    }
    const sizes = depth > 0 ? [least] : [least, least + 1, least + 2, least + 3];
    return sizes.flatMap((size) => this.ofSize(branch, size, depth).slice(0, 1));
  }

  /** For a number its value, and for the other types its length. */
  ofSize(branch: Branch, size: number, depth = 0): unknown[] {
    if (branch.type === "number") return Number.isFinite(size) ? [size] : [];
    if (size < 0 || size > (branch.type === "string" ? MOST.size : MOST.items) || depth > MOST.depth) return [];
    if (branch.type === "string") return ["a", "1", "A"].map((letter) => letter.repeat(size));
    if (branch.type === "array") {
      // Past the tuple every item is the same, and is made once.
      const distinct = Array.from({ length: Math.min(size, tupleLengthOf(branch) + 1) }, (_, index) =>
        itemOf(branch, index),
      );
      const items = this.#each(distinct, depth + 1);
      if (!items || sizeOf(items) + (size - items.length) * sizeOf(items.at(-1)) > MOST.size) return [];
      return [Array.from({ length: size }, (_, index) => items[Math.min(index, items.length - 1)])];
    }
    const required = requiredOf(branch);
    const others = [...propertyNamesOf(branch), ...Array.from({ length: size }, (_, index) => `extra${index}`)];
    const names = [...new Set([...required, ...others])].slice(0, Math.max(size, required.length));
    const values = this.#each(
      names.map((name) => propertyOf(branch, name)),
      depth + 1,
    );
    return values ? [Object.fromEntries(names.map((name, index) => [name, values[index]]))].filter(fits) : [];
  }

  /** Undefined if none is found. */
  one(schemas: AllOf, depth = 1): unknown {
    for (const branch of expand(schemas, this.#document).branches) {
      const guesses = this.of(branch, depth);
      if (guesses.length > 0) return guesses[0];
    }
    return undefined;
  }

  /** A value of the branch with this one inside it. */
  around(branch: Branch, step: string | number, value: unknown): unknown[] {
    if (value === undefined) return [];
    const least = boundOf(branch, 1).value;
    const wholes =
      typeof step === "string"
        ? this.ofSize(branch, least, 1).map((object) => ({ ...objectOr(object), [step]: value }))
        : this.ofSize(branch, Math.max(least, step + 1), 1).map((list) => listOr(list).with(step, value));
    return wholes.filter(fits);
  }

  /** A value for each place, unless one has none or they outgrow the limit together. */
  #each(places: readonly AllOf[], depth: number): unknown[] | undefined {
    const values: unknown[] = [];
    let size = 0;
    for (const schemas of places) {
      const value = this.one(schemas, depth);
      size += sizeOf(value);
      if (value === undefined || size > MOST.size) return undefined;
      values.push(value);
    }
    return values;
  }
}

/** With the comma after it. */
function sizeOf(value: unknown): number {
  return JSON.stringify(value ?? null).length + 1;
}

function fits(value: unknown): boolean {
  return sizeOf(value) <= MOST.size;
}
