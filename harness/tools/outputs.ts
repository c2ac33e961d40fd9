import { createHash } from "node:crypto";
import type { OutputField } from "../../reports/report.js";
import { isObject, listOr, type JsonObject } from "../../schemas/json.js";
import { parseJson } from "../basics/json.js";

const MOST = { values: 5000, fields: 200, depth: 12, keyChars: 60 } as const;
const DAY_MS = 86_400_000;
const UUID = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi;
const MOMENT =
  /\b\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?|\b\d{10}(?:\d{3})?(?:\.\d+)?\b/g;

export interface Part {
  /** An index in a list is a number. */
  readonly path: readonly (string | number)[];
  readonly value: unknown;
}

/** Every value in a result, from the outside in. Text that is JSON counts as what it spells. */
export function partsOf({ structuredContent, content }: JsonObject): Part[] {
  const blocks = listOr(content).filter(isObject);
  const texts = blocks.flatMap(({ type, text }) => (type === "text" && typeof text === "string" ? text : []));
  const spelled = (text: string): unknown => (/^\s*[[{]/.test(text) ? (parseJson(text) ?? text) : text);
  const others = blocks
    .filter(({ type }) => type !== "text")
    .map(({ type, data, uri, resource }) => [type, data, uri, resource]);
  const parts: Part[] = [
    ...(structuredContent === undefined ? [] : [{ path: ["structuredContent"], value: structuredContent }]),
    ...texts.map((text) => ({ path: ["text"], value: spelled(text) })),
    ...others.map((block) => ({ path: ["content"], value: JSON.stringify(block) })),
  ];
  for (const { path, value } of parts) {
    if (path.length > MOST.depth || parts.length > MOST.values) continue;
    const inner = Array.isArray(value) ? [...listOr(value).entries()] : isObject(value) ? Object.entries(value) : [];
    for (const [key, item] of inner.slice(0, MOST.values)) parts.push({ path: [...path, key], value: item });
  }
  return parts;
}

/** A result's fields with a digest of their values, from which no text can be read. */
export function fieldsOf(result: JsonObject): OutputField[] {
  const byPath = new Map<string, unknown[]>();
  for (const { path, value } of partsOf(result)) {
    const name = path.map(stepOf).join("").slice(1);
    if (!byPath.has(name) && byPath.size === MOST.fields) return [...describe(byPath), { path: "", type: "cut" }];
    const values = byPath.get(name) ?? [];
    values.push(value);
    byPath.set(name, values);
  }
  return describe(byPath);
}

/** A key that looks like data stands for all its like. */
function stepOf(key: string | number): string {
  if (typeof key === "number") return "[]";
  return key.length <= MOST.keyChars && /^[\p{L}_$@][\p{L}\d_$ -]*$/u.test(key) && !/\d{3}|\d[a-f]+\d/.test(key)
    ? `.${key}`
    : "[]";
}

function describe(byPath: ReadonlyMap<string, unknown[]>): OutputField[] {
  return [...byPath].map(([path, values]) => {
    const type = [...new Set(values.map(typeOf))].sort().join(" or ");
    const scalars = values.filter((value) => typeof value !== "object" || value === null);
    if (scalars.length === 0) return { path, type };
    const text = JSON.stringify(scalars)
      .replaceAll(UUID, "")
      .replaceAll(MOMENT, (moment) => (isAboutNow(moment) ? "" : moment));
    return { path, type, digest: createHash("sha256").update(text).digest("hex").slice(0, 12) };
  });
}

/** Two calls in one second agree on the time, which a later run would not. */
function isAboutNow(moment: string): boolean {
  const times = moment.includes("-") ? [Date.parse(moment)] : [Number(moment), Number(moment) * 1000];
  return times.some((time) => Math.abs(time - Date.now()) < 2 * DAY_MS);
}

function typeOf(value: unknown): string {
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}

/** Leaves out the digests on which repeats of the call disagree, and marks the fields that some of them lack. */
export function steadyFields(
  fields: readonly OutputField[],
  repeats: readonly (readonly OutputField[])[],
): OutputField[] {
  const others = repeats.map((repeat) => new Map(repeat.map((field) => [field.path, field])));
  return fields.map((field) => {
    const { path, type, digest } = field;
    // An older revision has no structured content at all, which says nothing of its fields.
    const twins = others.filter((other) => other.has(path.replace(/[.[].*/s, ""))).map((other) => other.get(path));
    if (twins.includes(undefined)) return { path, type: "sometimes" };
    return twins.every((twin) => twin?.digest === digest) ? field : { path, type };
  });
}
