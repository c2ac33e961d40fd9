import type { JsonObject } from "../basics/json.js";
import { describeReply, type Reply, type RpcError } from "../wire/message.js";
import { Blocked, Failure } from "../wire/outcomes.js";

/** `asked` starts the message, as in "Reading a missing resource". With no code, any error will do. */
export function expectError(asked: string, reply: Reply, ...codes: number[]): RpcError {
  const { error } = reply;
  if (error && codes.length > 0 && error.code === undefined) {
    throw new Blocked("the error has no integer code");
  }
  if (error && (codes.length === 0 || codes.some((code) => code === error.code))) return error;
  const wanted = codes.length > 0 ? `error ${codes.join(" or ")}` : "an error";
  throw new Failure(`${asked} got ${describeReply(reply)} instead of ${wanted}.`, reply);
}

export function expectResult(asked: string, reply: Reply): JsonObject {
  if (reply.result) return reply.result;
  throw new Failure(`${asked} got ${describeReply(reply)} instead of a result.`, reply);
}
