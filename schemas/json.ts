export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function objectOr(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function listOr(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The keys that a JSON Pointer names. One from a URI's fragment must be percent-decoded first. */
export function pointerKeys(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((token) => token.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** What a JSON Pointer leads to, or undefined. */
export function atPointer(root: unknown, pointer: string): unknown {
  return pointerKeys(pointer).reduce<unknown>(
    (at, key) => (typeof at === "object" && at !== null && Object.hasOwn(at, key) ? Reflect.get(at, key) : undefined),
    root,
  );
}

/** The steps of a JSON Pointer. It does not tell an index from a numeric key, so this follows it through the value. */
export function pathOf(pointer: string, root: unknown): (string | number)[] {
  let value = root;
  return pointerKeys(pointer).map((key) => {
    const step = Array.isArray(value) ? Number(key) : key;
    value = Reflect.get(Object(value), step);
    return step;
  });
}

export function mapValues<From, To>(
  record: Record<string, From>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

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
