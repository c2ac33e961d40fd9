import { randomUUID } from "node:crypto";
import { EXTENSIONS } from "../../schemas/extensions.js";
import type { Plant } from "./definition.js";
import {
  copy,
  type Fields,
  INVALID_PARAMS,
  isObject,
  META,
  metaOf,
  METHOD_NOT_FOUND,
  type Request,
  rpcError,
} from "./jsonrpc.js";
import { finish } from "./methods.js";
import type { Peer } from "./peer.js";
import { editAnswer, editResult, onRequest } from "./plants.js";
import { textResult } from "./tools.js";

export const RELATED_TASK = "io.modelcontextprotocol/related-task";
const EXTENSION = EXTENSIONS.tasks.id;
const MISSING_CAPABILITY = -32021;

interface Manner {
  support?: "optional" | "required";
  /** By default a task works until its result is asked for, or under the extension until its second poll. */
  ends?: "at once" | "never";
  result?: Fields;
  /** Gives further parameters of a sampling request that the task depends on. */
  asks?: (related: Fields) => Fields;
  newId?: () => string;
  /** Under the extension, what it waits for before it goes on. */
  inputRequests?: Fields;
  /** Under the extension, it fails with this. */
  error?: Fields;
  /** A task lasts for the ttl that was asked for, or under the extension for this long. */
  expires?: number;
}

/** Adds the tool `research`, which runs as a task in 2025-11-25 and under the extension. Plant faults before it. */
export function withTasks(manner: Manner = {}): Plant {
  const { support = "optional", ends, result = textResult("Found"), asks, newId = randomUUID, error, expires } = manner;
  return (server) => {
    const tasks = new Map<unknown, Fields>();
    const end = (task: Fields): void => {
      if (task.status !== "working" || ends === "never") return;
      Object.assign(
        task,
        result.isError ? { status: "failed", statusMessage: "Nothing found" } : { status: "completed" },
      );
    };
    const find = ({ params }: Request): Fields => {
      const task = tasks.get(params?.taskId);
      if (!task) throw rpcError(INVALID_PARAMS, "Task not found");
      if (Date.now() - Date.parse(String(task.createdAt)) > Number(task.ttl ?? task.ttlMs))
        throw rpcError(INVALID_PARAMS, "Task has expired");
      return task;
    };
    const create = (fields: Fields): Fields => {
      const now = new Date().toISOString();
      const task = { taskId: newId(), status: "working", createdAt: now, lastUpdatedAt: now, ...fields };
      const seed = copy(task);
      tasks.set(task.taskId, task);
      if (ends === "at once") end(task);
      return seed;
    };

    async function builtIn(request: Request, peer: Peer): Promise<Fields | undefined> {
      const { method, params } = request;
      if (method === "tools/call" && server.tools.some(({ name }) => name === params?.name)) {
        const capable = params?.name === "research";
        if (params?.task ? !capable : capable && support === "required")
          throw rpcError(METHOD_NOT_FOUND, "Wrong use of a task");
        if (!isObject(params?.task)) return undefined;
        return { task: create({ ttl: (expires && params.task.ttl) || 60_000, pollInterval: 200 }) };
      }
      if (method === "tasks/list") {
        if (params?.cursor !== undefined) throw rpcError(INVALID_PARAMS, "Invalid cursor");
        return { tasks: [...tasks.values()].filter((task) => "ttl" in task).map(copy) };
      }
      if (method === "tasks/get") return copy(find(request));
      if (method === "tasks/cancel") {
        if (find(request).status !== "working") throw rpcError(INVALID_PARAMS, "The task has ended");
        return copy(Object.assign(find(request), { status: "cancelled" }));
      }
      if (method !== "tasks/result") return undefined;
      const task = find(request);
      const related = { _meta: { [RELATED_TASK]: { taskId: task.taskId } } };
      if (ends === "never" && task.status === "working") await new Promise(() => {});
      if (asks)
        await peer.request(
          "sampling/createMessage",
          { messages: [{ role: "user", content: { type: "text", text: "Go on?" } }], maxTokens: 9, ...asks(related) },
          request,
        );
      end(task);
      peer.notify("notifications/tasks/status", copy(task), request);
      return { ...result, ...related };
    }

    const polled = new WeakSet<Fields>();
    function extended(request: Request, peer: Peer): Fields | Promise<Fields> | undefined {
      const { method, params } = request;
      const client = metaOf(request)[META.clientCapabilities];
      const declared = isObject(client) && isObject(client.extensions) && client.extensions[EXTENSION];
      const calls = method === "tools/call" && params?.name === "research";
      const listens =
        method === "subscriptions/listen" && isObject(params?.notifications) && params.notifications.taskIds;
      if (calls && !declared && support === "optional") return undefined;
      if (!calls && !listens && !/^tasks\/(?:get|update|cancel)$/.test(method)) return undefined;
      if (!declared)
        throw rpcError(MISSING_CAPABILITY, "Declare the tasks extension", {
          requiredCapabilities: { extensions: { [EXTENSION]: {} } },
        });
      if (calls) return { resultType: "task", ...create({ ttlMs: expires ?? 60_000, pollIntervalMs: 10 }) };
      if (listens) return follow(request, peer, [listens].flat());
      const task = find(request);
      if (method === "tasks/get") return poll(task);
      if (method === "tasks/cancel" && (task.status === "working" || task.status === "input_required"))
        Object.assign(task, { status: "cancelled", inputRequests: undefined });
      const answers = isObject(params?.inputResponses) ? params.inputResponses : {};
      if (isObject(task.inputRequests) && Object.keys(task.inputRequests).every((key) => key in answers))
        Object.assign(task, { status: "working", inputRequests: undefined });
      return {};
    }

    function poll(task: Fields): Fields {
      if (polled.has(task)) end(task);
      else if (manner.inputRequests && task.status === "working")
        Object.assign(task, { status: "input_required", inputRequests: manner.inputRequests });
      polled.add(task);
      if (task.status !== "completed" && task.status !== "failed") return copy(task);
      if (error) return { ...task, status: "failed", statusMessage: "It broke", error };
      return { ...task, status: "completed", result: { resultType: "complete", ...result } };
    }

    /** Stays open until the client cancels it. */
    function follow(request: Request, peer: Peer, taskIds: unknown[]): Promise<Fields> {
      const _meta = { [META.subscriptionId]: request.id };
      peer.notify("notifications/subscriptions/acknowledged", { _meta, notifications: { taskIds } }, request);
      const task = tasks.get(taskIds[0]);
      if (task?.status === "working") peer.notify("notifications/tasks", { _meta, ...task }, request);
      return new Promise(() => {});
    }

    server.tools.push({
      name: "research",
      description: "Takes its time.",
      inputSchema: { type: "object" },
      annotations: { readOnlyHint: true },
      execution: { taskSupport: support },
      run: () => result,
    });
    editResult("*", ({ capabilities }, { method }, peer) => {
      if (!isObject(capabilities)) return;
      if (method === "server/discover") capabilities.extensions = { [EXTENSION]: {} };
      else if (peer.revision === "2025-11-25")
        capabilities.tasks = { list: {}, cancel: {}, requests: { tools: { call: {} } } };
    })(server);
    onRequest("*", async (request, peer, next) => {
      const own =
        peer.era === "modern"
          ? await extended(request, peer)
          : peer.revision === "2025-11-25" && (await builtIn(request, peer));
      return own ? finish(own, request, peer) : next();
    })(server);
  };
}

/** A task server whose results for one method are edited in place. */
export function editTaskReply(
  method: string,
  edit: (result: Fields, request: Request) => unknown,
  manner?: Manner,
): Plant[] {
  return [editAnswer(method, edit), withTasks(manner)];
}

/** A task server that answers one method in another way wherever it would have refused it with `code`. */
export function insteadOfRefusal(
  method: string,
  code: number,
  answer: (request: Request) => Fields | Promise<Fields>,
  manner?: Manner,
): Plant[] {
  const replacing = onRequest(method, (request, peer, next) =>
    next().catch(async (error: unknown) => {
      const applies =
        peer.revision !== undefined && peer.revision >= "2025-11-25" && isObject(error) && error.code === code;
      if (!applies) throw error;
      return finish(await answer(request), request, peer);
    }),
  );
  return [replacing, withTasks(manner)];
}

/** A form that a task asks for. */
export function question(message: string): Fields {
  return { method: "elicitation/create", params: { message, requestedSchema: { type: "object", properties: {} } } };
}
