import { mapValues } from "../../schemas/json.js";
import {
  allowedValues,
  dereference,
  mapSubschemas,
  membersOf,
  without,
  type Definitions,
  type JsonSchema,
} from "./json-schema.js";
import { describeSchema } from "./expectation.js";

export const DISCRIMINATORS = ["type", "method", "mode"];

/**
 * Rewrites definitions so that they accept the same values, but a validator's errors can be shown as they are:
 * each union picks the one member to report on, and each node carries the notes that `schemas/violations.ts` reads.
 */
export function steerDefinitions(definitions: Definitions): Definitions {
  const resolve = (schema: JsonSchema) => dereference(schema, definitions);
  const typesOf = (schema: JsonSchema) => [resolve(schema).type ?? "object"].flat();

  function steer(schema: JsonSchema): JsonSchema {
    const target = resolve(schema);
    const expected = describeSchema(schema, definitions);
    if (expected === undefined) return {};
    if (target.anyOf) {
      const type = [...new Set(membersOf(schema, definitions).flatMap(typesOf))];
      if (schema.$ref) return { type, expected, $ref: schema.$ref };
      return { type, expected, allOf: byJsonType(membersOf(schema, definitions), schema.tagSpans) };
    }
    // A reference repeats its target's type, so that a mismatch is reported with the notes of the referring field.
    if (schema.$ref && typesOf(schema).includes("object"))
      return { type: typesOf(schema), expected, $ref: schema.$ref };

    const steered = mapSubschemas(target, steer);
    for (const [name, field] of Object.entries(steered.properties ?? {})) {
      if (!target.required?.includes(name)) field.optional = true;
    }
    return { ...without(steered, "format"), expected };
  }

  function byJsonType(members: JsonSchema[], tagSpans: unknown): JsonSchema[] {
    const groups = groupBy(members, (member) => [typesOf(member).join()]);
    return [...groups].map(([types, group]) => when({ type: types.split(",") }, byDiscriminator(group, tagSpans)));
  }

  function byDiscriminator(members: JsonSchema[], tagSpans: unknown): JsonSchema {
    const tagsOf = (member: JsonSchema, key: string) => allowedValues(resolve(member).properties?.[key]);
    const key = DISCRIMINATORS.find((candidate) => members.every((member) => tagsOf(member, candidate)));
    if (key === undefined || members.length === 1) return byNearest(members);

    const groups = groupBy(members, (member) => tagsOf(member, key) ?? []);
    const tags = { enum: [...groups.keys()] };
    const untagged = members.filter((member) => !resolve(member).required?.includes(key));
    return {
      properties: { [key]: { ...steer(tags), tagSpans, optional: untagged.length > 0 } },
      allOf: [
        untagged.length > 0
          ? when({ not: { required: [key] } }, byNearest(untagged))
          : { required: [key], properties: { [key]: { expected: describeSchema(tags, definitions) } } },
        ...[...groups].map(([tag, group]) =>
          when({ required: [key], properties: { [key]: { const: tag } } }, byNearest(group)),
        ),
      ],
    };
  }

  /** When no member accepts the value, reports on the first whose own fields it has, or else on the first of all. */
  function byNearest(members: JsonSchema[]): JsonSchema {
    const [first = {}, ...others] = members;
    if (others.length === 0) return steer(first);

    const marked = members.flatMap((member) => {
      const rivals = members.filter((rival) => rival !== member).map(resolve);
      const marks = marksOf(resolve(member), rivals);
      return marks.length > 0 ? [{ member, marks }] : [];
    });
    const nearest = marked.reduceRight<JsonSchema>(
      (otherwise, { member, marks }) => ({ ...when({ anyOf: marks }, steer(member)), else: otherwise }),
      { allOf: [...alternativesNote(members), steer(first)] },
    );
    return { if: { anyOf: members }, else: nearest };
  }

  /** For members that each require just one field of their own, such as `text` or `blob`: names them all. */
  function alternativesNote(members: JsonSchema[]): JsonSchema[] {
    const shapes = members.map(resolve);
    const own = shapes.map((shape) =>
      (shape.required ?? []).filter((name) => !shapes.every((other) => other.properties?.[name])),
    );
    const [name, ...alternatives] = own.flat();
    if (name === undefined || own.some((names) => names.length !== 1)) return [];
    const usual = describeSchema(shapes[0]?.properties?.[name] ?? {}, definitions);
    const expected = `${usual ?? "present"}, unless there is ${alternatives.map((other) => `"${other}"`).join(" or ")}`;
    return [{ required: [name], properties: { [name]: { expected } } }];
  }

  return mapValues(definitions, steer);
}

/** Conditions that each detect a required field which none of the rivals knows. */
function marksOf(shape: JsonSchema, rivals: JsonSchema[]): JsonSchema[] {
  return (shape.required ?? []).flatMap((name) => {
    const rivalFields = rivals.map((rival) => rival.properties?.[name]).filter((field) => field !== undefined);
    if (rivalFields.length === 0) return [{ required: [name] }];
    const nested = marksOf(shape.properties?.[name] ?? {}, rivalFields);
    return nested.map((mark) => ({ required: [name], properties: { [name]: mark } }));
  });
}

function when(condition: JsonSchema, consequence: JsonSchema): JsonSchema {
  // oxlint-disable-next-line unicorn/no-thenable -- `then` is a JSON Schema keyword
  return { if: condition, then: consequence };
}

function groupBy<Key>(members: JsonSchema[], keysOf: (member: JsonSchema) => Key[]): Map<Key, JsonSchema[]> {
  const groups = new Map<Key, JsonSchema[]>();
  for (const member of members) {
    for (const key of keysOf(member)) groups.set(key, [...(groups.get(key) ?? []), member]);
  }
  return groups;
}
