import { allowedValues, dereference, membersOf, type Definitions, type JsonSchema } from "./json-schema.js";

const alternatives = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** What a schema asks for, worded to follow "must be". Undefined if it accepts anything. */
export function describeSchema(schema: JsonSchema, definitions: Definitions): string | undefined {
  const phrases = membersOf(schema, definitions).flatMap((member) => phrasesFor(dereference(member, definitions)));
  return phrases.length > 0 ? alternatives.format(new Set(phrases)) : undefined;
}

function phrasesFor(schema: JsonSchema): string[] {
  const values = allowedValues(schema);
  if (values) return values.map((value) => JSON.stringify(value));
  return [schema.type ?? (schema.allOf ? "object" : [])].flat().map((type) => {
    if (type === "null") return type;
    return `${/^[aeiou]/.test(type) ? "an" : "a"} ${type}${rangeOf(schema)}`;
  });
}

function rangeOf({ minimum, maximum, exclusiveMinimum }: JsonSchema): string {
  if (exclusiveMinimum !== undefined) return ` above ${exclusiveMinimum}`;
  if (minimum === undefined) return "";
  return maximum === undefined ? ` of at least ${minimum}` : ` from ${minimum} to ${maximum}`;
}
