import { isObject, listOr, type JsonObject } from "../../schemas/json.js";

export * from "../../schemas/json.js";

/** Reads a nested field of something that a server sent, where any step may be missing or of the wrong type. */
export function dig(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((at, key) => (isObject(at) && Object.hasOwn(at, key) ? at[key] : undefined), value);
}

/** The objects of a list. Anything else in it is the schema rules' business. */
export function objectsIn(value: unknown): JsonObject[] {
  return listOr(value).filter(isObject);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The one way to shorten a server's text: masking knows a secret that was cut by the ellipsis after it. */
export function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
  // The round trip through bytes frees the long original, which a slice would keep alive.
  return `${Buffer.from(start).toString()}…`;
}

/** A value as it reads in a message. */
export function quote(value: unknown, length = 80): string {
  if (value === undefined) return "nothing";
  return cut(JSON.stringify(typeof value === "string" ? value.slice(0, length) : value), length);
}
