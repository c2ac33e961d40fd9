import { allTraffic, isObject, monitor, quote, type Message } from "../../harness/api.js";
import { isResponse, messageClauses, watchEnvelopes } from "./support/envelope.js";
import type { Flaw } from "../shared/flaw.js";

export default monitor({
  id: "jsonrpc/error-object",
  title: "An error has an integer code and a string message",
  fix: 'Write errors as {"code": <integer>, "message": <string>}, with any details under "data".',
  uses: { allTraffic },
  clauses: messageClauses("MUST", "responses"),
  idle: "the server sent no error",
  watch: (context) => watchEnvelopes(context, isFailure, ({ body }) => faultIn(body.error)),
});

/** An empty `error` beside a result is only the business of jsonrpc/result-or-error. */
function isFailure(message: Message): boolean {
  if (message.kind === "reply" && message.error) return true;
  return isResponse(message) && "error" in message.body && !("result" in message.body);
}

function faultIn(error: unknown): Flaw | undefined {
  if (!isObject(error)) return ["no object", `has ${quote(error)} for its error, not an object`];
  const { code, message } = error;
  if (code === undefined) return ["no code", "has an error without a code"];
  if (!Number.isInteger(code)) return ["code type", `has ${quote(code)} for its error code, not an integer`];
  if (message === undefined) return ["no message", "has an error without a message"];
  return typeof message === "string"
    ? undefined
    : ["message type", `has ${quote(message)} for its error message, not a string`];
}
