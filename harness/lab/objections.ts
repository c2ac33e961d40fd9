import { formatPath, spanOfMethod, type Protocol } from "../../schemas/protocol.js";
import { revisionsIn } from "../../schemas/revisions.js";
import { isObject, quote } from "../basics/json.js";

/** Where a client's message, or batch, is not valid for a revision. `undefined` stands for text that is no JSON. */
export function objectionsTo(value: unknown, protocol: Protocol): string[] {
  const { revision } = protocol;
  if (value === undefined) return ["It is not JSON."];
  if (!Array.isArray(value)) return objectionsToMessage(value, protocol);
  if (revision !== "2025-03-26") return [`${revision} has no batches.`];
  return value.length === 0 ? ["The batch is empty."] : value.flatMap((item) => objectionsToMessage(item, protocol));
}

function objectionsToMessage(message: unknown, protocol: Protocol): string[] {
  if (!isObject(message)) return ["A message must be a JSON object."];
  const { jsonrpc, id, method } = message;
  const envelope = [
    ...(jsonrpc === "2.0" ? [] : ['"jsonrpc" must be "2.0".']),
    ...(id === undefined || typeof id === "string" || Number.isInteger(id)
      ? []
      : ['"id" must be a string or an integer.']),
  ];
  if (typeof method !== "string") {
    const isResponse = method === undefined && ("result" in message || "error" in message);
    return isResponse ? envelope : [...envelope, '"method" must be a string.'];
  }
  const { revision } = protocol;
  const kind = protocol.kindOf("client", method);
  if (!kind) {
    const span = spanOfMethod("client", method);
    const elsewhere = span ? ` It is in ${revisionsIn(span).join(", ")}; --spec chooses the revision.` : "";
    return [...envelope, `${revision} defines no ${quote(method)} for a client.${elsewhere}`];
  }
  if (kind === "request" && id === undefined) envelope.push(`${method} is a request, so it needs an "id".`);
  if (kind === "notification" && id !== undefined) envelope.push(`${method} is a notification, so it takes no "id".`);
  const violations = protocol.checkCall("client", { ...message, method });
  return [
    ...envelope,
    ...violations.map((fault) => `${method} is not valid in ${revision}: ${formatPath(fault.path)} ${fault.message}.`),
  ];
}
