import { isObject } from "../../schemas/json.js";

/** JSON in which the order of keys makes no difference. */
export function canonical(value: unknown): string {
  const sorted = (_key: string, inner: unknown): unknown =>
    isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner;
  return value === undefined ? "" : JSON.stringify(value, sorted);
}

export function isAmong(values: readonly unknown[]): (value: unknown) => boolean {
  const listed = new Set(values.map(canonical));
  return (value) => listed.has(canonical(value));
}

export function shown(value: unknown): string {
  const text = value === undefined ? "none" : JSON.stringify(value);
  return text.length > 100 ? `${text.slice(0, 100)}…` : text;
}
