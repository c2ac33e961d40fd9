import {
  changesTools,
  isObject,
  objectsIn,
  quote,
  succeeded,
  type Call,
  type JsonObject,
  type Listeners,
  type ResultReply,
} from "../../harness/api.js";
import { within, type Revision } from "../../schemas/revisions.js";

/** Before 2026-07-28, structured content that is no object is a fault of the result's shape. */
export function hasStructuredContent({ structuredContent }: JsonObject, revision: Revision): boolean {
  return within(revision, { since: "2026-07-28" }) ? structuredContent !== undefined : isObject(structuredContent);
}

interface ToolOutput {
  readonly reply: ResultReply;
  readonly subject: string;
  /** As listed when the call was sent, unless the server had announced a change since. */
  readonly outputSchema: JsonObject | undefined;
}

/** Listeners that show `inspect` the output of each sound call that succeeded. */
export function watchOutputs(inspect: (output: ToolOutput) => void | Promise<void>): Listeners {
  const listed = new Map<unknown, unknown>();
  const promised = new WeakMap<Call, unknown>();
  return {
    clientMessage(message) {
      if (message.kind === "request") promised.set(message, listed.get(message.params.name));
    },
    message(message) {
      if (changesTools(message)) listed.clear();
    },
    result(reply) {
      const { request, result } = reply;
      if (request.method === "tools/list")
        for (const { name, outputSchema } of objectsIn(result.tools)) listed.set(name, outputSchema);
      if (request.method !== "tools/call" || request.frame.intent?.faulty || !succeeded(reply)) return undefined;
      const schema = promised.get(request);
      const subject = `tool ${quote(request.params.name, 200)}`;
      return inspect({ reply, subject, outputSchema: isObject(schema) ? schema : undefined });
    },
  };
}
