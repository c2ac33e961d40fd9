import { canonical, isAmong, objectOr, isObject, listOr, type JsonObject } from "../../../schemas/json.js";
import { SPELLING, Undecidable, type SchemaDocument } from "./document.js";

const TYPES = ["string", "number", "boolean", "object", "array", "null"] as const;
export type JsonType = (typeof TYPES)[number];

/** Schemas that all apply to one value. None means anything. */
export type AllOf = readonly unknown[];

/** One way of being valid: a single type, and the plain schemas that then apply. A schema is a union of these. */
export interface Branch {
  readonly type: JsonType;
  readonly parts: readonly JsonObject[];
  /** Constraints that are not understood, by fingerprint. They only ever narrow the branch. */
  readonly opaque: ReadonlyMap<string, string>;
}

interface Expansion {
  readonly branches: Branch[];
  /** What describes the value without constraining it, by keyword. */
  readonly notes: Map<string, Set<string>>;
  /** References that could not be followed, and what stands for a schema without being one. They count as anything. */
  readonly unfollowed: ReadonlySet<string>;
}

const UNDERSTOOD = new Set(
  `type nullable enum const format pattern minLength maxLength minimum maximum exclusiveMinimum exclusiveMaximum multipleOf
  items prefixItems additionalItems minItems maxItems uniqueItems properties required additionalProperties minProperties
  maxProperties $ref $dynamicRef $recursiveRef allOf anyOf oneOf then else minContains maxContains`.split(/\s+/),
);

/** By keyword: the type that it constrains, and the siblings that its meaning depends on. */
const OPAQUE = new Map<string, { type?: JsonType; with?: string[] | "everything" }>([
  ["not", {}],
  ["if", { with: ["then", "else"] }],
  ["contains", { type: "array", with: ["minContains", "maxContains"] }],
  ["unevaluatedItems", { type: "array", with: "everything" }],
  ["unevaluatedProperties", { type: "object", with: "everything" }],
  ["patternProperties", { type: "object", with: ["additionalProperties", "properties"] }],
  ...["propertyNames", "dependencies", "dependentRequired", "dependentSchemas"].map(
    (keyword): [string, { type: JsonType }] => [keyword, { type: "object" }],
  ),
]);

const MOST_BRANCHES = 1000;

function typeOfValue(value: unknown): JsonType {
  if (Array.isArray(value)) return "array";
  return TYPES.find((type) => type === typeof value && value !== null) ?? "null";
}

/** Resolves references and multiplies out `allOf`, `anyOf` and `oneOf`, one level deep. */
export function expand(schemas: AllOf, document: SchemaDocument): Expansion {
  const notes: Expansion["notes"] = new Map();
  const unfollowed = new Set<string>();
  const fingerprint = (schema: JsonObject): string => document.fingerprint(schema, unfollowed);
  const apply = (branches: Branch[], schema: unknown, trail: unknown[]): Branch[] => {
    document.spend();
    if (schema === false) return [];
    if (schema === true) return branches;
    // An embedded document would change what its references mean.
    if (!isObject(schema) || trail.includes(schema) || (schema !== document.root && isEmbedded(schema))) {
      unfollowed.add(canonical(isObject(schema) ? (schema.$id ?? schema.$ref) : schema));
      return branches;
    }
    const target = document.resolve(schema.$ref);
    for (const reference of [target === undefined ? schema.$ref : undefined, schema.$dynamicRef, schema.$recursiveRef])
      if (reference !== undefined) unfollowed.add(canonical(reference));
    for (const [keyword, value] of Object.entries(schema)) {
      if (UNDERSTOOD.has(keyword) || OPAQUE.has(keyword) || SPELLING.has(keyword)) continue;
      notes.set(keyword, (notes.get(keyword) ?? new Set()).add(canonical(value)));
    }
    const deeper = [...trail, schema];
    const linked = [...(target === undefined ? [] : [target]), ...listOr(schema.allOf)];
    let result = linked.reduce<Branch[]>(
      (current, inner) => apply(current, inner, deeper),
      branches.flatMap((branch) => withPart(branch, schema, fingerprint)),
    );
    for (const keyword of ["anyOf", "oneOf"].filter((name) => name in schema)) {
      const base = result;
      const options = listOr(schema[keyword]).map((option) => apply(base, option, deeper));
      result = options.flat();
      if (result.length > MOST_BRANCHES) throw new Undecidable();
      if (keyword === "anyOf" || areDisjoint(options, document)) continue;
      const mark = fingerprint({ oneOf: schema.oneOf });
      result = result.map((branch) => ({ ...branch, opaque: new Map(branch.opaque).set(mark, "oneOf") }));
    }
    return result;
  };
  const everything = TYPES.map((type): Branch => ({ type, parts: [], opaque: new Map() }));
  const branches = schemas.reduce<Branch[]>((current, schema) => apply(current, schema, []), everything);
  return { branches, notes, unfollowed };
}

function isEmbedded({ $id }: JsonObject): boolean {
  return typeof $id === "string" && !$id.startsWith("#");
}

function withPart(branch: Branch, part: JsonObject, fingerprint: (schema: JsonObject) => string): Branch[] {
  if (branch.parts.includes(part)) return [branch];
  const named = [part.type ?? TYPES, part.nullable === true ? "null" : []].flat();
  if (!named.some((name) => name === branch.type || (name === "integer" && branch.type === "number"))) return [];
  const opaque = new Map(branch.opaque);
  for (const [keyword, { type = branch.type, with: siblings = [] }] of OPAQUE) {
    if (!(keyword in part) || type !== branch.type || sayNothing(keyword, part[keyword])) continue;
    const relevant = Object.entries(part).filter(
      ([key]) => siblings === "everything" || key === keyword || siblings.includes(key),
    );
    opaque.set(fingerprint(Object.fromEntries(relevant)), keyword);
  }
  const narrowed = { type: branch.type, parts: [...branch.parts, part], opaque };
  return valuesOf(narrowed)?.length === 0 ? [] : [narrowed];
}

/** Generators write this for every map. */
function sayNothing(keyword: string, value: unknown): boolean {
  return keyword === "propertyNames" && canonical(value) === '{"type":"string"}';
}

/** Every value of the branch, if it lists them. */
export function valuesOf({ type, parts }: Branch): unknown[] | undefined {
  const lists = parts.flatMap((part) => [
    ...("const" in part ? [[part.const]] : []),
    ...("enum" in part ? [listOr(part.enum)] : []),
  ]);
  const [first, ...others] = [
    ...lists,
    ...(type === "null" ? [[null]] : []),
    ...(type === "boolean" ? [[false, true]] : []),
  ];
  const tests = others.map(isAmong);
  return first?.filter((value) => typeOfValue(value) === type && tests.every((isListed) => isListed(value)));
}

export function requiredOf({ parts }: Branch): string[] {
  return [...new Set(parts.flatMap(({ required }) => listOr(required).filter((name) => typeof name === "string")))];
}

export function propertyNamesOf({ parts }: Branch): string[] {
  return [...new Set(parts.flatMap(({ properties }) => Object.keys(objectOr(properties))))];
}

/** What applies to a property, or with no name to one that is not declared. */
export function propertyOf({ parts }: Branch, name?: string): AllOf {
  return parts.flatMap((part) => {
    const declared = objectOr(part.properties);
    if (name !== undefined && Object.hasOwn(declared, name)) return [declared[name]];
    // Beside patternProperties it is part of an opaque constraint.
    return "additionalProperties" in part && !("patternProperties" in part) ? [part.additionalProperties] : [];
  });
}

function tupleOf(part: JsonObject): { prefix: unknown[]; rest: unknown } {
  return Array.isArray(part.items)
    ? { prefix: part.items, rest: part.additionalItems }
    : { prefix: listOr(part.prefixItems), rest: part.items };
}

export function tupleLengthOf({ parts }: Branch): number {
  return Math.max(0, ...parts.map((part) => tupleOf(part).prefix.length));
}

export function itemOf({ parts }: Branch, index: number): AllOf {
  return parts.map(tupleOf).flatMap(({ prefix, rest }) => prefix[index] ?? rest ?? []);
}

/** Where no value fits two options, `oneOf` means the same as `anyOf`. */
function areDisjoint(options: Branch[][], document: SchemaDocument): boolean {
  return options.every((option, index) =>
    options
      .slice(index + 1)
      .flat()
      .every((other) => option.every((branch) => excludeEachOther(branch, other, document))),
  );
}

export function excludeEachOther(a: Branch, b: Branch, document: SchemaDocument, otherDocument = document): boolean {
  const apart = (left?: unknown[], right?: unknown[]): boolean =>
    left !== undefined && right !== undefined && !left.some(isAmong(right));
  if (a.type !== b.type || apart(valuesOf(a), valuesOf(b))) return true;
  const tagOf = (branch: Branch, name: string, within: SchemaDocument): unknown[] | undefined => {
    const part = propertyOf(branch, name)
      .map((schema) => (isObject(schema) && "$ref" in schema ? within.resolve(schema.$ref) : schema))
      .find(isObject);
    return part && ("const" in part ? [part.const] : "enum" in part ? listOr(part.enum) : undefined);
  };
  return (
    a.type === "object" &&
    [...requiredOf(a), ...requiredOf(b)].some((name) => apart(tagOf(a, name, document), tagOf(b, name, otherDocument)))
  );
}
