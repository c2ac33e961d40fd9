import { dig, isObject, listOr, quote, type JsonObject } from "../../../harness/api.js";
import { formatPath } from "../../../schemas/protocol.js";
import { within, type Revision } from "../../../schemas/revisions.js";

const BLOCKS_SINCE = { audio: "2025-03-26", resource_link: "2025-06-18" } as const;

/** The part of an expectation that a result of this revision can hold. */
export function expectedUnder(revision: Revision, expected: JsonObject): JsonObject {
  const since = (field: string, value: unknown): Revision[] => {
    if (field === "structuredContent") return [isObject(value) ? "2025-06-18" : "2026-07-28"];
    if (field === "resultType") return ["2026-07-28"];
    const types = field === "content" ? listOr(value).map((block) => dig(block, "type")) : [];
    return Object.entries(BLOCKS_SINCE).flatMap(([type, first]) => (types.includes(type) ? first : []));
  };
  return Object.fromEntries(
    Object.entries(expected).filter(([field, value]) =>
      since(field, value).every((first) => within(revision, { since: first })),
    ),
  );
}

/** How a result misses an expectation, a line for each place. An object may hold more, and a list has the same length. */
export function missesOf(expected: JsonObject, result: JsonObject): string[] {
  return differences(expected, { isError: false, ...result }, []);
}

function differences(expected: unknown, actual: unknown, path: (string | number)[]): string[] {
  if (isObject(expected) && isObject(actual))
    return Object.entries(expected).flatMap(([key, value]) => differences(value, dig(actual, key), [...path, key]));
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length)
    return expected.flatMap((item, index) => differences(item, actual[index], [...path, index]));
  return expected === actual
    ? []
    : [`${formatPath(path)}: expected ${quote(expected, 200)}, got ${quote(actual, 200)}`];
}
