import fc, { type Arbitrary } from "fast-check";
import { exampleOf } from "../../schemas/examples.js";
import { canonical, listOr, mapValues, objectOr, type JsonObject } from "../../schemas/json.js";
import { countOf, itemSchema, rangeOf, suggestionsOf, type Inputs } from "./inputs.js";
import { AWKWARD, mayInvent, samplesFor } from "./texts.js";

/** The boundaries try the very large numbers. Here they would only make each call slow. */
const MOST = { depth: 4, schemas: 1000, magnitude: 1000, items: 4, least: 20, triesEach: 5 } as const;
const WORDS = ["example", "Sample", "TEST", "42", "_", "-", ",", ":", "#", "=", "é", ...AWKWARD];

/**
 * Random valid arguments, the same for one seed. The arbitrary covers the common keywords and only proposes: what the
 * validator does not confirm is dropped, so no keyword can make it unsound. Import it lazily: it brings fast-check.
 */
export function randomArguments(inputs: Inputs, seed: number, count: number): JsonObject[] {
  const found = new Map<string, JsonObject>();
  for (const proposed of fc.sample(arbitraryFor(inputs), { seed, numRuns: count * MOST.triesEach })) {
    if (found.size === count) break;
    const text = canonical(proposed);
    const value: unknown = JSON.parse(JSON.stringify(proposed));
    if (!found.has(text) && inputs.allows(value)) found.set(text, value);
  }
  return [...found.values()];
}

export function randomNumbers(seed: number, count: number): number[] {
  return fc.sample(fc.noBias(fc.nat()), { seed, numRuns: count });
}

function arbitraryFor(inputs: Inputs): Arbitrary<unknown> {
  let schemasLeft: number = MOST.schemas;
  return from(inputs.schema, "", inputs.base, 0);

  /** `given` is the base's value there, which keeps coming up since it may be the only one that leads anywhere. */
  function from(part: unknown, name: string, given: unknown, depth: number): Arbitrary<unknown> {
    const schemas = depth > MOST.depth || schemasLeft-- <= 0 ? [] : inputs.alternatives(part);
    if (schemas.length === 0) return fc.constant(given ?? exampleOf(part, inputs.schema, name));
    const any = fc.oneof(...schemas.map((schema) => fromPlain(schema, name, given, depth)));
    return given === undefined || depth === 0 ? any : fc.oneof(fc.constant(given), any);
  }

  function fromPlain(schema: JsonObject, name: string, given: unknown, depth: number): Arbitrary<unknown> {
    const { type } = schema;
    const suggested = suggestionsOf(schema);
    if ((schema.enum ?? schema.const) !== undefined && suggested.length > 0) return fc.constantFrom(...suggested);
    if (type === "null") return fc.constant(null);
    if (type === "boolean") return fc.boolean();
    if (type === "number" || type === "integer") return numberFrom(schema);
    if (type === "array") {
      const tuple = listOr(schema.prefixItems ?? schema.items);
      const item = (index: number) => from(itemSchema(schema, index), name, listOr(given)[index], depth + 1);
      if (tuple.length > 0) return fc.tuple(...tuple.map((_part, index) => item(index)));
      const minLength = Math.min(countOf(schema.minItems, 0), MOST.least);
      const maxLength = Math.max(minLength, Math.min(countOf(schema.maxItems, Infinity), MOST.items));
      // Nested lists multiply.
      return fc.array(item(0), { minLength: depth > 2 ? Math.min(minLength, MOST.items) : minLength, maxLength });
    }
    if (type !== "object") return textFrom(schema, name);
    const fields = mapValues(objectOr(schema.properties), (field, key) =>
      from(field, key, objectOr(given)[key], depth + 1),
    );
    return fc.record(fields, {
      requiredKeys: Object.keys(fields).filter((key) => listOr(schema.required).includes(key)),
    });
  }
}

function numberFrom(schema: JsonObject): Arbitrary<number> {
  const { low, high } = rangeOf(schema);
  const whole = schema.type === "integer";
  const step = typeof schema.multipleOf === "number" && schema.multipleOf > 0 ? schema.multipleOf : whole ? 1 : 0.25;
  const start = Math.min(Math.max(0, low), high);
  const near = (reach: number): Arbitrary<number> =>
    fc
      .integer({ min: -reach, max: reach })
      .map((steps) => Math.min(Math.max((Math.round(start / step) + steps) * step, low), high) + 0);
  return fc.oneof(near(10), near(MOST.magnitude));
}

function textFrom(schema: JsonObject, name: string): Arbitrary<string> {
  const samples = samplesFor(schema, name);
  if (!mayInvent("x", schema, name)) return fc.constantFrom(...samples);
  const words = fc.array(fc.constantFrom(...WORDS), { maxLength: 4 }).map((parts) => parts.join(""));
  return fc.oneof(fc.constantFrom(...samples, "example"), { weight: 3, arbitrary: matching(schema.pattern) ?? words });
}

/** Counted repeats could make a text of any length, and fast-check takes no lookaround. */
function matching(pattern: unknown): Arbitrary<string> | undefined {
  if (typeof pattern !== "string" || pattern.length > 200 || /\{\d{3}|,\d{3}|\)[{*+].*\)[{*+]/.test(pattern))
    return undefined;
  try {
    return fc.stringMatching(new RegExp(pattern), { size: "xsmall" });
  } catch {
    return undefined;
  }
}
