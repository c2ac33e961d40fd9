import { alternativesOf, wordsOf } from "../../schemas/examples.js";
import type { InstanceCheck } from "../../schemas/instances.js";
import { isAmong, isObject, listOr, objectOr, type JsonObject } from "../../schemas/json.js";
import type { PlannedCall } from "./calls.js";
import { mayInvent, samplesFor } from "./texts.js";

/** A user who set one of these relies on it. */
const SAFEGUARD = /\b(?:dry ?run|sandbox|simulate|test mode|read ?only)\b/;

/** What may be sent to one tool. Every generated or shrunk call has to get past it. */
export class Inputs {
  readonly schema: JsonObject;
  /** The user's arguments, or else the smallest valid ones. */
  readonly base: JsonObject;
  readonly #check: InstanceCheck;
  readonly #alternatives = new Map<unknown, JsonObject[]>();

  constructor(schema: JsonObject, base: JsonObject, check: InstanceCheck) {
    this.schema = schema;
    this.base = base;
    this.#check = check;
  }

  /** Of a part of this tool's schema. */
  alternatives(part: unknown): JsonObject[] {
    const known = this.#alternatives.get(part) ?? alternativesOf(part, this.schema);
    this.#alternatives.set(part, known);
    return known;
  }

  /** The arguments that it takes, under any branch of its schema. */
  get properties(): JsonObject {
    return Object.fromEntries(
      this.alternatives(this.schema).flatMap(({ properties }) => Object.entries(objectOr(properties))),
    );
  }

  /** Whether the schema lists the values of this argument. */
  isEnum(name: string): boolean {
    return this.alternatives(this.properties[name]).some((schema) => listOr(schema.enum).length > 0);
  }

  /** Undefined where the schema cannot be decided. */
  isValid(value: unknown): boolean | undefined {
    const violations = this.#check(value);
    return violations && violations.length === 0;
  }

  /** Whether it keeps the user's safeguards, and each text in it is the user's, the schema's or a harmless one. */
  isSafe(value: unknown): boolean {
    const kept = ([name, given]: [string, unknown]): boolean =>
      !SAFEGUARD.test(wordsOf(name)) || isAmong([given])(objectOr(value)[name]);
    return Object.entries(this.base).every(kept) && this.#isSafe(value, this.base, [this.schema], "");
  }

  allows(value: unknown): value is JsonObject {
    return isObject(value) && this.isSafe(value) && this.isValid(value) === true;
  }

  #isSafe(value: unknown, given: unknown, parts: readonly unknown[], name: string): boolean {
    if (value === given) return true;
    const schemas = parts.flatMap((part) => this.alternatives(part));
    if (Array.isArray(value)) {
      return value.every((item, index) =>
        this.#isSafe(
          item,
          listOr(given)[index],
          schemas.map((schema) => itemSchema(schema, index)),
          name,
        ),
      );
    }
    if (isObject(value)) {
      return Object.entries(value).every(([key, inner]) =>
        this.#isSafe(
          inner,
          objectOr(given)[key],
          schemas.map((schema) => propertySchema(schema, key)),
          key,
        ),
      );
    }
    if (typeof value !== "string") return true;
    if (schemas.some((schema) => [...suggestionsOf(schema), ...samplesFor(schema, name)].includes(value))) return true;
    return [{}, ...schemas].every((schema) => mayInvent(value, schema, name));
  }
}

const BY_CALL = new WeakMap<JsonObject, Inputs>();

export async function inputsOf({ tool, base }: PlannedCall): Promise<Inputs> {
  const { instanceCheck } = await import("../../schemas/instances.js");
  const known = BY_CALL.get(base);
  if (known) return known;
  const schema = objectOr(tool.inputSchema);
  const usual = instanceCheck(schema);
  // Before 2025-11-25 no dialect was the default, and a tuple of draft-07 is no schema of 2020-12.
  const inputs = new Inputs(schema, base, usual(base) ? usual : instanceCheck(schema, "draft-07"));
  BY_CALL.set(base, inputs);
  return inputs;
}

/** The values that a schema itself names. */
export function suggestionsOf(schema: JsonObject): unknown[] {
  const named = [schema.const, ...listOr(schema.enum), schema.default, ...listOr(schema.examples)];
  return named.filter((value) => value !== undefined);
}

export function itemSchema({ prefixItems, items }: JsonObject, index: number): unknown {
  return listOr(prefixItems ?? items)[index] ?? (Array.isArray(items) ? undefined : items);
}

function propertySchema({ properties, additionalProperties }: JsonObject, name: string): unknown {
  return Object.hasOwn(objectOr(properties), name) ? objectOr(properties)[name] : additionalProperties;
}

/** The ends of a number's range, which are infinite where the schema has none. */
export function rangeOf(schema: JsonObject): { low: number; high: number } {
  const step = schema.type === "integer" ? 1 : 0.001;
  const numbers = (...values: unknown[]): number[] => values.filter((value) => typeof value === "number");
  const [, unsigned, bits] = /^(u?)int(\d*)$/.exec(typeof schema.format === "string" ? schema.format : "") ?? [];
  const size = bits ? 2 ** (Number(bits) - (unsigned ? 0 : 1)) : Infinity;
  const above = numbers(schema.exclusiveMinimum).map((bound) => bound + step);
  const below = numbers(schema.exclusiveMaximum).map((bound) => bound - step);
  const low = Math.max(unsigned ? 0 : -size, ...numbers(schema.minimum), ...above);
  const high = Math.min(size - 1, ...numbers(schema.maximum), ...below);
  // Libraries write the limits of their own number type for an integer that its author left open.
  return {
    low: low > -Number.MAX_SAFE_INTEGER ? low : -Infinity,
    high: high < Number.MAX_SAFE_INTEGER ? high : Infinity,
  };
}

export function countOf(value: unknown, otherwise: number): number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 ? value : otherwise;
}
