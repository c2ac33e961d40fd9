import type { Reply, RpcError } from "./conversation.js";
import { cut, type JsonObject } from "./json.js";
import { Blocked, Failure } from "./outcomes.js";

export const ERROR = {
  parse: -32700,
  invalidRequest: -32600,
  methodNotFound: -32601,
  invalidParams: -32602,
  internal: -32603,
  resourceNotFound: -32002,
  headerMismatch: -32020,
  missingCapability: -32021,
  unsupportedVersion: -32022,
} as const;

/** A name that no real tool, prompt, method or task has. It is fixed, so that two runs send the same bytes. */
export const NO_SUCH_NAME = "mcp-conformance-nonexistent-7f3a9c";

/** Reads on after "got": `a result`, or `error -32601 ("Method not found")`. */
export function describeReply({ error }: Reply): string {
  return error ? `error ${error.code ?? "without a code"} (${JSON.stringify(cut(error.message, 80))})` : "a result";
}

/** `asked` starts the message, as in "Reading a missing resource". With no code, any error will do. */
export function expectError(asked: string, reply: Reply, ...codes: number[]): RpcError {
  const { error } = reply;
  if (error && codes.length > 0 && error.code === undefined) {
    throw new Blocked("the error has no integer code: see jsonrpc/error-object");
  }
  if (error && (codes.length === 0 || codes.some((code) => code === error.code))) return error;
  const wanted = codes.length > 0 ? `error ${codes.join(" or ")}` : "an error";
  throw new Failure(`${asked} got ${describeReply(reply)} instead of ${wanted}.`, reply);
}

export function expectResult(asked: string, reply: Reply): JsonObject {
  if (reply.result) return reply.result;
  throw new Failure(`${asked} got ${describeReply(reply)} instead of a result.`, reply);
}
