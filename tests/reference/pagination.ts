import type { Call } from "./definition.js";
import { type Fields, INVALID_PARAMS, rpcError } from "./jsonrpc.js";

/** One page of a list. Only a cursor that this list hands out is accepted. */
export function page({ params, server }: Call, field: string, items: Fields[]): Fields {
  const cursorAt = (offset: number) => Buffer.from(`${field}:${offset}`).toString("base64url");
  const start = params.cursor === undefined ? 0 : items.findIndex((_, offset) => cursorAt(offset) === params.cursor);
  if (start < 0) throw rpcError(INVALID_PARAMS, "Invalid cursor");
  const end = start + server.pageSize;
  return { [field]: items.slice(start, end), nextCursor: end < items.length ? cursorAt(end) : undefined };
}
