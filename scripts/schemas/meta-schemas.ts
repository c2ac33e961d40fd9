import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Dialect } from "../../schemas/dialects.js";
import { mapValues } from "../../schemas/json.js";
import { mapSubschemas, nameIn, without, type Definitions, type JsonSchema } from "./json-schema.js";

interface MetaSchema extends JsonSchema {
  definitions?: Definitions;
  $defs?: Definitions;
}

const require = createRequire(import.meta.url);
const load: (path: string) => MetaSchema = require;
const bundled = dirname(require.resolve("ajv/dist/refs/json-schema-draft-07.json"));

const SUBSCHEMA = { $ref: "#/definitions/Schema" };
const UNCHECKED = ["$comment", "default", "deprecated", "format", "propertyNames"];

/** Makes every reference static and local. That is exact here, since no other schema extends these. */
function localize(schema: JsonSchema | true): JsonSchema {
  if (schema === true) return {};
  if (schema.$ref === "#" || "$dynamicRef" in schema || "$recursiveRef" in schema) return SUBSCHEMA;
  // `$id` refers to a string definition and narrows it.
  if (schema.$ref && schema.pattern) return { type: "string", pattern: schema.pattern };
  if (schema.$ref) return { $ref: `#/definitions/${nameIn(schema.$ref)}` };
  // The only `allOf` in these files pairs a reference with a default.
  if (schema.allOf?.[0]) return localize(schema.allOf[0]);
  return mapSubschemas(without(schema, ...UNCHECKED), localize);
}

/** Merges a dialect's vocabularies into one set of definitions, with `Schema` as the entry. */
function merge(parts: MetaSchema[], amendments: Definitions = {}): Definitions {
  const collect = (pick: (part: MetaSchema) => Definitions | undefined) =>
    mapValues(Object.fromEntries(parts.flatMap((part) => Object.entries(pick(part) ?? {}))), localize);
  const definitions = collect((part) => part.$defs ?? part.definitions);
  return {
    ...definitions,
    simpleTypes: { ...definitions.simpleTypes, type: "string" },
    Schema: { type: ["object", "boolean"], properties: { ...collect((part) => part.properties), ...amendments } },
  };
}

function draft(number: "06" | "07"): Definitions {
  // The standard only advises against an empty enum or a repeated value; the bundled files forbid them.
  return merge([load(join(bundled, `json-schema-draft-${number}.json`))], { enum: { type: "array" } });
}

function withVocabularies(dialect: "2019-09" | "2020-12"): Definitions {
  const folder = join(bundled, `json-schema-${dialect}`);
  const vocabularies = readdirSync(join(folder, "meta")).map((file) => load(join(folder, "meta", file)));
  return merge([load(join(folder, "schema.json")), ...vocabularies]);
}

/** Ajv does not bundle draft-04, so this undoes what draft-06 changed. */
function draft04(): Definitions {
  const definitions = draft("06");
  const added = ["$id", "$ref", "const", "contains", "examples", "propertyNames"];
  const kept = Object.entries(definitions.Schema?.properties ?? {}).filter(([keyword]) => !added.includes(keyword));
  const booleanOrSchema = { anyOf: [{ type: "boolean" }, SUBSCHEMA] };
  return {
    ...definitions,
    stringArray: { ...definitions.stringArray, minItems: 1 },
    Schema: {
      type: "object",
      properties: {
        ...Object.fromEntries(kept),
        id: { type: "string" },
        enum: { type: "array", minItems: 1 },
        exclusiveMinimum: { type: "boolean" },
        exclusiveMaximum: { type: "boolean" },
        additionalItems: booleanOrSchema,
        additionalProperties: booleanOrSchema,
      },
      dependencies: { exclusiveMinimum: ["minimum"], exclusiveMaximum: ["maximum"] },
    },
  };
}

/** Each dialect's meta-schema, derived from the copies that ship with Ajv. */
export function metaSchemas(): Record<Dialect, Definitions> {
  return {
    "draft-04": draft04(),
    "draft-06": draft("06"),
    "draft-07": draft("07"),
    "2019-09": withVocabularies("2019-09"),
    "2020-12": withVocabularies("2020-12"),
  };
}
