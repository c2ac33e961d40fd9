import {
  dig,
  objectOr,
  quote,
  Recent,
  startsTask,
  type Call,
  type Clause,
  type Listeners,
  type Message,
} from "../../harness/api.js";
import type { Level } from "../../reports/report.js";
import { LEGACY, MODERN } from "../../schemas/revisions.js";
import { isTerminal } from "./task-status.js";

/** The page moved in the modern era, and kept its headings. */
export function utilityClauses(level: Level, at: `${"progress" | "cancellation"}#${string}`): Clause[] {
  return [
    { ...LEGACY, level, at: `basic/utilities/${at}` },
    { ...MODERN, level, at: `basic/patterns/${at}` },
  ];
}

export const PROGRESS = "notifications/progress";

export function tokenOf({ body }: { body: unknown }): unknown {
  return dig(body, "params", "_meta", "progressToken");
}

export function isProgress(message: Message): message is Call {
  return message.kind === "notification" && message.method === PROGRESS;
}

/** Whether two messages surely came in the order sent. Separate HTTP streams can overtake each other. */
export function inOrder(earlier: Message, later: Message): boolean {
  return earlier.frame !== later.frame && earlier.frame.http === later.frame.http;
}

/** What came earlier for a token. */
interface Operation {
  readonly request: Call;
  readonly subject: string;
  previous?: Call;
  /** The response, or for a task what first showed it ended. */
  end?: Message;
}

/** Listeners that show `inspect` each progress notification whose token a request gave. */
export function watchProgress(inspect: (progress: Call, operation: Operation) => void): Listeners {
  const operations = new Recent<unknown, Operation>();
  const tasks = new Recent<unknown, Operation>();
  return {
    clientMessage(request) {
      if (request.kind !== "request" || tokenOf(request) === undefined) return;
      const { method, params } = request;
      const subject = params.name === undefined ? method : `${method} of ${quote(params.name, 200)}`;
      operations.set(tokenOf(request), { request, subject });
    },
    message(message) {
      if (message.kind === "reply") {
        const operation = operations.get(tokenOf(message.request));
        if (operation?.request === message.request) {
          if (startsTask(message)) tasks.set(objectOr(message.result?.task ?? message.result).taskId, operation);
          else operation.end = message;
        }
      }
      const { taskId, status } = objectOr(message.body.result ?? message.body.params);
      const task = isTerminal(status) ? tasks.get(taskId) : undefined;
      if (task) task.end ??= message;
      if (isProgress(message)) {
        const operation = operations.get(message.params.progressToken);
        if (!operation) return;
        inspect(message, operation);
        operation.previous = message;
      }
    },
  };
}
