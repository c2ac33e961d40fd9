import { unescape } from "node:querystring";
import { atPointer, listOr, objectOr, type JsonObject as Schema } from "./json.js";
import { exampleMatching } from "./pattern-examples.js";

/** What a schema demands beyond these is left unmet, and the tool may refuse the arguments. */
const MOST = { depth: 12, schemas: 500, items: 20, chars: 1000, suggestedChars: 4000 } as const;

/** Hosts and addresses are of the ranges that are reserved to lead nowhere. */
const FORMATS = new Map<unknown, string>([
  ["date-time", "2025-01-01T00:00:00Z"],
  ["date", "2025-01-01"],
  ["time", "00:00:00Z"],
  ["duration", "PT1S"],
  ["email", "user@example.invalid"],
  ["idn-email", "user@example.invalid"],
  ["hostname", "example.invalid"],
  ["idn-hostname", "example.invalid"],
  ["ipv4", "192.0.2.1"],
  ["ipv6", "2001:db8::1"],
  ["uri", "https://example.invalid/"],
  ["iri", "https://example.invalid/"],
  ["url", "https://example.invalid/"],
  ["uuid", "00000000-0000-4000-8000-000000000000"],
  ["json-pointer", "/example"],
  ["byte", "ZXhhbXBsZQ=="],
]);

/** Names that say what a text without a format is, by their last word. */
const FORMATS_BY_NAME: readonly (readonly [RegExp, string])[] = [
  [/\b(?:url|uri|endpoint|link|href|website|webhook|proxy)s?$/, "uri"],
  [/\b(?:host|host name|hostname|domain|server)s?$/, "hostname"],
  [/\b(?:ip|ip address)s?$/, "ipv4"],
  [/\b(?:email|email address)s?$/, "email"],
  [/\bdates?$/, "date"],
];

/** `noteId` and `note_id` both read `note id`. */
export function wordsOf(name: string): string {
  return name
    .replaceAll(/([a-z\d])([A-Z])/g, "$1 $2")
    .replaceAll(/[^a-zA-Z\d]+/g, " ")
    .trim()
    .toLowerCase();
}

export function formatByName(name: string): string | undefined {
  return FORMATS_BY_NAME.find(([pattern]) => pattern.test(wordsOf(name)))?.[1];
}

interface Walk {
  readonly root: unknown;
  schemasLeft: number;
}

/** A small value that a schema accepts, the same on every run. Of an object it has only the required properties. */
export function exampleOf(schema: unknown, root = schema, name = ""): unknown {
  return valueOf(schema, { root, schemasLeft: MOST.schemas }, root === schema ? 0 : 1, 0, name);
}

/** The plain schemas that one stands for: one for each branch and type, without `$ref`, `allOf`, `anyOf` or `oneOf`. */
export function alternativesOf(schema: unknown, root: unknown): Schema[] {
  const walk = { root, schemasLeft: MOST.schemas };
  const expand = (written: unknown, depth: number): Schema[] => {
    if (written === false || walk.schemasLeft-- <= 0 || depth > MOST.depth) return [];
    const { $ref, allOf, anyOf, oneOf, ...own } = objectOr(written);
    const required = [resolve($ref, root) ?? [], listOr(allOf)].flat().map((part) => [part]);
    return [...required, listOr(anyOf), listOr(oneOf)]
      .filter((branches) => branches.length > 0)
      .map((branches) => branches.flatMap((branch) => expand(branch, depth + 1)))
      .reduce(
        (all, parts) => all.flatMap((over) => parts.map((part) => merge(part, over))).slice(0, MOST.items),
        [own],
      );
  };
  return expand(schema, 0).flatMap((plain) =>
    (Array.isArray(plain.type) ? listOr(plain.type) : [typeOf(plain)]).map((type) => ({ ...plain, type })),
  );
}

/** `variant` makes the items of a list differ. */
function valueOf(written: unknown, walk: Walk, depth: number, variant: number, name: string): unknown {
  if (depth > MOST.depth || walk.schemasLeft <= 0) return null;
  const schema = flatten(written, walk, 0);
  const choices = listOr(schema.enum);
  const hints = variant === 0 ? [schema.default ?? undefined, listOr(schema.examples)[0]] : [];
  const type = typeOf(schema);
  const fitting = hints.filter((hint) => (choices.length > 0 ? choices.includes(hint) : hasType(hint, type)));
  const suggested = [schema.const, ...fitting, choices[variant % choices.length]].find(isSmall);
  // Arguments are built from the properties, whatever the schema suggests for the whole.
  if (suggested !== undefined && (depth > 0 || type !== "object")) return suggested;

  if (type === "null") return null;
  if (type === "boolean") return variant % 2 === 1;
  if (type === "number" || type === "integer") return numberOf(schema, type === "integer", variant);
  if (type === "array") {
    const tuple = listOr(schema.prefixItems ?? schema.items);
    const usual = Math.max(numberOr(schema.minItems, 0), tuple.length);
    const length = Math.min(usual, numberOr(schema.maxItems, Infinity), MOST.items, walk.schemasLeft);
    return Array.from({ length }, (_item, index) =>
      valueOf(tuple[index] ?? schema.items, walk, depth + 1, schema.uniqueItems === true ? index : 0, name),
    );
  }
  if (type !== "object") return stringOf(schema, variant, name);
  const properties = objectOr(schema.properties);
  const required = listOr(schema.required).filter((name) => typeof name === "string");
  const wanted = Math.max(new Set(required).size, numberOr(schema.minProperties, 0));
  const names = [...new Set([...required, ...Object.keys(properties)])].slice(0, Math.min(wanted, walk.schemasLeft));
  const schemaOf = (name: string): unknown =>
    Object.hasOwn(properties, name) ? properties[name] : schema.additionalProperties;
  return Object.fromEntries(names.map((name) => [name, valueOf(schemaOf(name), walk, depth + 1, variant, name)]));
}

/** One schema in place of its local `$ref`, its `allOf` and one branch of its `anyOf` and `oneOf`. */
function flatten(written: unknown, walk: Walk, depth: number): Schema {
  if (walk.schemasLeft <= 0 || depth > MOST.depth) return {};
  walk.schemasLeft--;
  const { $ref, allOf, anyOf, oneOf, ...own } = objectOr(written);
  const parts = [resolve($ref, walk.root), ...listOr(allOf), branchOf(anyOf), branchOf(oneOf)].filter(Boolean);
  return parts.slice(0, MOST.items).reduce<Schema>((all, part) => merge(flatten(part, walk, depth + 1), all), own);
}

/** A branch without a `$ref` cannot lead back to where it started. */
function branchOf(branches: unknown): unknown {
  const all = listOr(branches).map(objectOr);
  const plain = all.filter(({ $ref }) => $ref === undefined);
  return plain.find(({ type }) => type !== "null") ?? plain[0] ?? all[0];
}

function merge(under: Schema, over: Schema): Schema {
  const [lower, upper] = [objectOr(under.properties), objectOr(over.properties)];
  const shared = Object.keys(upper).filter((name) => Object.hasOwn(lower, name));
  const both = Object.fromEntries(shared.map((name) => [name, { allOf: [lower[name], upper[name]] }]));
  const required = [...new Set([...listOr(under.required), ...listOr(over.required)])];
  const properties = { ...lower, ...upper, ...both };
  return { ...under, ...over, properties, required };
}

function resolve(ref: unknown, root: unknown): unknown {
  if (typeof ref !== "string" || !/^#(?:\/|$)/.test(ref)) return undefined;
  return atPointer(root, unescape(ref.slice(1)));
}

function typeOf(schema: Schema): unknown {
  const { type } = schema;
  if (Array.isArray(type)) return type.find((name) => name !== "null") ?? "null";
  if (type !== undefined) return type;
  if (Object.keys(objectOr(schema.properties)).length + listOr(schema.required).length > 0) return "object";
  if (schema.items ?? schema.prefixItems) return "array";
  return (schema.minimum ?? schema.maximum) === undefined ? undefined : "number";
}

function hasType(value: unknown, type: unknown): boolean {
  if (type === "integer") return Number.isInteger(value);
  return type === undefined || type === (Array.isArray(value) ? "array" : value === null ? "null" : typeof value);
}

function isSmall(value: unknown): boolean {
  return value !== undefined && JSON.stringify(value).length <= MOST.suggestedChars;
}

/** The allowed number nearest to 1. */
function numberOf(schema: Schema, whole: boolean, variant: number): number {
  const [above, below] = [numberOr(schema.exclusiveMinimum, -Infinity), numberOr(schema.exclusiveMaximum, Infinity)];
  const low = Math.max(numberOr(schema.minimum, -Infinity), above);
  const high = Math.min(numberOr(schema.maximum, Infinity), below);
  const step = Math.abs(numberOr(schema.multipleOf, 1)) || 1;
  const nearest = Math.ceil(Math.min(Math.max(1, low), high) / step);
  const multiples = [0, 1, -1, 2, -2].map((offset) => (nearest + variant + offset) * step);
  const allowed = (value: number): boolean => value >= low && value <= high && value > above && value < below;
  const between = (low + high) / 2;
  return [...multiples, between].find((value) => allowed(value) && (!whole || Number.isInteger(value))) ?? 1;
}

function stringOf({ format, pattern, minLength, maxLength }: Schema, variant: number, name: string): string {
  const least = Math.min(numberOr(minLength, 0), MOST.chars);
  const formatted = FORMATS.get(format);
  if (formatted) return formatted;
  const most = Math.max(0, numberOr(maxLength, Infinity));
  const named = pattern === undefined && variant === 0 ? FORMATS.get(formatByName(name)) : undefined;
  if (named && named.length >= least && named.length <= most) return named;
  const matching =
    typeof pattern === "string" ? exampleMatching(pattern, Math.min(most, Math.max(least, 1))) : undefined;
  return (matching ?? `${variant || ""}example`.slice(0, most)).padEnd(least, "x");
}

function numberOr(value: unknown, otherwise: number): number {
  return typeof value === "number" ? value : otherwise;
}
