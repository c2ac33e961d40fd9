import {
  dig,
  extensionClause,
  isObject,
  META,
  objectsIn,
  type Clause,
  type Client,
  type JsonObject,
  type Listeners,
  type Message,
  type Reply,
} from "../../../harness/api.js";
import { EXTENSIONS } from "../../../schemas/extensions.js";
import { TASKS } from "../../../schemas/methods.js";
import { loadProtocol } from "../../../schemas/protocol.js";
import { eraOf, type Revision } from "../../../schemas/revisions.js";
import { soundResult, soundUnder, type ExtensionTypes, type Sound } from "../../../schemas/sound.js";

export const RELATED_TASK = "io.modelcontextprotocol/related-task";
const EXTENSION = EXTENSIONS.tasks.id;
export const TASK_CALLS = "tasks.requests.tools.call";
export const AS_TASK = { params: { task: { ttl: 300_000 } } };
export const NO_TASKS = "the server showed no task";

export function extension(level: Clause["level"], heading: string): Clause {
  return extensionClause("tasks", level, heading);
}

/** A clause on the page of the one revision that has tasks built in. */
export function core(level: Clause["level"], heading: string): Clause {
  return { ...TASKS, level, at: `basic/utilities/tasks#${heading}` };
}

/** A task of either era, under the extension's names. */
export type Task = Sound<ExtensionTypes["tasks"]["AnyTask"]>;

export interface TaskReply extends Reply {
  /** Its result, read as a task. */
  readonly task: Task | undefined;
}

export function taskOf(revision: Revision, fields: JsonObject): Task {
  if (eraOf(revision) === "modern") return soundUnder("tasks", "AnyTask", fields);
  // A server may offer tasks under an older revision too.
  const protocol = loadProtocol(TASKS.since);
  const { taskId, status, createdAt, lastUpdatedAt, ttl, pollInterval } = soundResult(protocol, "tasks/get", fields);
  return { taskId, status, createdAt, lastUpdatedAt, ttlMs: ttl, pollIntervalMs: pollInterval };
}

export function withTask({ revision }: Client, reply: Reply): TaskReply {
  return Object.assign(reply, { task: reply.result && taskOf(revision, reply.result) });
}

/** For how long after its creation the task is promised to last. */
export function lifetimeOf(task: Task | undefined): number {
  return task?.ttlMs ?? Infinity;
}

export function relatedTaskOf(fields: unknown): unknown {
  return dig(fields, "_meta", RELATED_TASK, "taskId");
}

export function offersTasks(client: Client): boolean {
  if (eraOf(client.revision) === "legacy") return client.declares(TASK_CALLS);
  return Boolean(dig(client.greeting.capabilities, "extensions", EXTENSION));
}

/** The methods that take a task's id, as far as the server's capabilities promise them. */
export function taskMethods(client: Client): string[] {
  if (eraOf(client.revision) === "modern")
    return offersTasks(client) ? ["tasks/get", "tasks/update", "tasks/cancel"] : [];
  return [
    ...(offersTasks(client) ? ["tasks/get", "tasks/result"] : []),
    ...(client.declares("tasks.cancel") ? ["tasks/cancel"] : []),
  ];
}

/** Parameters that declare the extension for one request. */
export function withExtension({ connection }: Client): JsonObject {
  return {
    _meta: { [META.clientCapabilities]: { ...connection.clientCapabilities, extensions: { [EXTENSION]: {} } } },
  };
}

export async function askAbout(client: Client, method: string, taskId: string, more?: JsonObject): Promise<TaskReply> {
  const required = { taskId, ...(method === "tasks/update" && { inputResponses: {} }) };
  const reply = await client.request(method, {
    ...required,
    ...(eraOf(client.revision) === "modern" && withExtension(client)),
    ...more,
  });
  return withTask(client, reply);
}

/** The task with which a tool call was answered, in the manner of either era. */
export function createdIn({ request, result }: Reply): JsonObject | undefined {
  if (request.method !== "tools/call") return undefined;
  if (result?.resultType === "task") return result;
  return request.params.task && isObject(result?.task) ? result.task : undefined;
}

/** Every state of a task that a message from the server shows, as it came. */
export function tasksIn(message: Message): JsonObject[] {
  if (message.kind === "notification")
    return /^notifications\/tasks(?:\/status)?$/.test(message.method) ? [message.params] : [];
  if (message.kind !== "reply" || !message.result) return [];
  const { method } = message.request;
  if (method === "tasks/list") return objectsIn(message.result.tasks);
  return objectsIn([method === "tasks/get" || method === "tasks/cancel" ? message.result : createdIn(message)]);
}

/** Shows `inspect` each state of a task, in the order of the messages. `isNew` if a call was answered with it. */
export function watchTasks(
  revision: Revision,
  inspect: (task: Task, message: Message, isNew: boolean) => void,
): Required<Pick<Listeners, "message">> {
  return {
    message(message) {
      const isNew = message.kind === "reply" && message.request.method === "tools/call";
      for (const fields of tasksIn(message)) inspect(taskOf(revision, fields), message, isNew);
    },
  };
}
