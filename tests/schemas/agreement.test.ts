import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { loadProtocol } from "../../schemas/protocol.js";
import { REVISIONS } from "../../schemas/revisions.js";
import { isObject, mapValues } from "../../schemas/json.js";
import { allowedValues, dereference, type Definitions, type JsonSchema } from "../../scripts/schemas/json-schema.js";
import { documentLayout, Projection, schemaDocument } from "../../scripts/schemas/project.js";

const JUNK = [undefined, null, true, -1.5, "text", [], {}];
const PRIMITIVES: Record<string, unknown> = { string: "s", integer: 1, number: 0.5, boolean: true };
const WIDEST_UNION = 8;

/** A valid value with every field present, which takes the nth member of each union. */
function sample(schema: JsonSchema, definitions: Definitions, nth: number): unknown {
  if (schema.$ref?.endsWith("JSONValue")) return 1;
  const target = dereference(schema, definitions);
  const of = (part: JsonSchema) => sample(part, definitions, nth);
  const { anyOf, allOf, items, properties = {}, additionalProperties, type } = target;
  if (anyOf) return of(anyOf[nth % anyOf.length] ?? {});
  if (allOf) return Object.assign({}, ...allOf.map(of));
  if (items) return [of(items)];
  if (type === "object") return additionalProperties ? { key: of(additionalProperties) } : mapValues(properties, of);
  return allowedValues(target)?.[0] ?? PRIMITIVES[[type].flat()[0] ?? "string"];
}

/** Every value that differs from the given one in a single place. */
function* mutations(value: unknown): Generator {
  yield* JUNK;
  if (Array.isArray(value)) {
    for (const item of mutations(value[0])) yield [item ?? null];
  } else if (isObject(value)) {
    for (const [key, field] of Object.entries(value)) {
      const { [key]: _replaced, ...rest } = value;
      for (const changed of mutations(field)) yield changed === undefined ? rest : { ...rest, [key]: changed };
    }
  }
}

test.each(REVISIONS)("the validators of %s accept exactly what its schema accepts", { timeout: 60_000 }, (revision) => {
  const protocol = loadProtocol(revision);
  const { definitions } = new Projection(revision);
  const ajv = new Ajv({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  ajv.addSchema(schemaDocument(revision), "plain");

  const faults: string[] = [];
  for (const [name, schema] of Object.entries(definitions)) {
    const accepts = ajv.compile({ $ref: `plain#/${documentLayout(revision).container}/${name}` });
    const samples = Array.from({ length: WIDEST_UNION }, (_, nth) => sample(schema, definitions, nth));
    for (const valid of new Map(samples.map((value) => [JSON.stringify(value), value])).values()) {
      expect(protocol.checkDefinition(name, valid), name).toEqual([]);
      for (const value of mutations(valid)) {
        if (value === undefined) continue;
        const violations = protocol.checkDefinition(name, value);
        const isWorded = violations.every(({ message }) => !message.includes("undefined"));
        if (accepts(value) !== (violations.length === 0) || !isWorded) faults.push(`${name} ${JSON.stringify(value)}`);
      }
    }
  }
  expect(faults.slice(0, 3)).toEqual([]);
});
