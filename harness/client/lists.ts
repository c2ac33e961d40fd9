import { listOr, objectsIn, quote, type JsonObject } from "../basics/json.js";
import { LIMITS } from "../basics/limits.js";
import type { Reply } from "../wire/message.js";
import { ERROR } from "../wire/names.js";

/** Keyed by the result field that holds the items. `key` is the field that tells one item from another. */
export const LISTS = {
  tools: { method: "tools/list", capability: "tools", noun: "tool", key: "name" },
  prompts: { method: "prompts/list", capability: "prompts", noun: "prompt", key: "name" },
  resources: { method: "resources/list", capability: "resources", noun: "resource", key: "uri" },
  resourceTemplates: {
    method: "resources/templates/list",
    capability: "resources",
    noun: "template",
    key: "uriTemplate",
  },
} as const;

export type ListKind = keyof typeof LISTS;

export const LIST_KINDS: readonly ListKind[] = ["tools", "prompts", "resources", "resourceTemplates"];

export interface Listing {
  readonly items: JsonObject[];
  /** Never empty. With `error` it is the last one that failed. */
  readonly pages: Reply[];
  readonly end: "complete" | "error" | "repeated-cursor" | "limit";
}

const SAYS_UNROUTED = /^(?:method not (?:found|supported|implemented)|(?:unknown|unsupported) method)\b/i;

/** Whether an error says that the method has no handler, by its code or, under a catch-all code, by its words. */
export function isUnrouted({ error }: Reply): boolean {
  return error !== undefined && (error.code === ERROR.methodNotFound || SAYS_UNROUTED.test(error.message));
}

interface Requester {
  request(method: string, params?: JsonObject): Promise<Reply>;
}

export function readList(client: Requester, kind: ListKind): Promise<Listing> {
  return readPages(client, LISTS[kind].method, kind);
}

/** Follows the cursors of any method. `field` holds the items, and `given` goes with each request. */
export async function readPages(
  client: Requester,
  method: string,
  field: string,
  given?: JsonObject,
): Promise<Listing> {
  const pages: Reply[] = [];
  const cursors = new Set<string>();
  const done = (end: Listing["end"]): Listing => {
    const items = pages.flatMap(({ result }) => objectsIn(result?.[field]));
    return { end, pages, items: end === "repeated-cursor" ? withoutRepeats(items) : items };
  };
  let [count, bytes] = [0, 0];
  const hasRoom = (): boolean => pages.length < LIMITS.pages && count < LIMITS.listItems && bytes < LIMITS.listBytes;
  for (let params = given; hasRoom();) {
    const page = await client.request(method, params);
    pages.push(page);
    if (!page.result) return done("error");
    count += listOr(page.result[field]).length;
    bytes += page.frame.bytes ?? 0;
    // An empty string is a cursor too.
    const cursor = page.result.nextCursor;
    if (typeof cursor !== "string") return done("complete");
    if (cursors.has(cursor)) return done("repeated-cursor");
    cursors.add(cursor);
    params = { ...given, cursor };
  }
  return done("limit");
}

/** Following a cursor in a circle reads a page twice, which is no fault of the items on it. */
export function withoutRepeats<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** How a finding names an item, as in `tool "read_file"`. */
export function subjectOf(kind: ListKind, item: JsonObject): string {
  const { noun, key } = LISTS[kind];
  const name = item[key] ?? item.name;
  return name === undefined ? `a ${noun} without a ${key}` : `${noun} ${quote(name, 200)}`;
}
