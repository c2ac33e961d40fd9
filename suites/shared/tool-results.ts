import {
  changesTools,
  isObject,
  objectsIn,
  quote,
  type Call,
  type JsonObject,
  type Listeners,
  type Reply,
  type ResultReply,
} from "../../harness/api.js";
import { within, type Revision } from "../../schemas/revisions.js";

/** Whether a result only hands over a task, whose work goes on. */
export function startsTask({ result }: Reply): boolean {
  return result?.resultType === "task" || isObject(result?.task);
}

/** Whether a call gave the tool's output: no error, no task and no demand for input. */
export function succeeded(reply: Reply): boolean {
  const { result, body } = reply;
  if (!result || !isObject(body.result) || result.isError || startsTask(reply)) return false;
  return (result.resultType ?? "complete") === "complete";
}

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
