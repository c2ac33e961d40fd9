import { exampleOf } from "../../schemas/examples.js";
import { eraOf } from "../../schemas/revisions.js";
import { dig, isObject, listOr, objectOr, type JsonObject } from "../basics/json.js";
import type { CallSettings } from "../basics/settings.js";
import { resultFor, type FormAnswer } from "../client/answers.js";
import type { Client, RequestOptions } from "../client/client.js";
import { paramHeaders } from "../transports/http/headers.js";
import { declares } from "../wire/capabilities.js";
import type { Message, Reply } from "../wire/message.js";
import { META } from "../wire/names.js";
import { Missed, Unanswered } from "../wire/outcomes.js";

const TASK_SUPPORT = ["forbidden", "optional", "required"] as const;

/** A call that the user allowed. Nothing but these ever names a real tool. */
export interface PlannedCall {
  readonly name: string;
  /** As this connection lists it, faults and all. */
  readonly tool: JsonObject;
  /** Undefined if the tool gives an unknown value. */
  readonly taskSupport: (typeof TASK_SUPPORT)[number] | undefined;
  /** The arguments that its schema requires. */
  readonly required: readonly string[];
  readonly arguments: JsonObject;
  /** Its arguments, which a call that is derived from it keeps here. */
  readonly base: JsonObject;
  /** Whether the user wrote them. */
  readonly isGiven: boolean;
  /** Which of the calls of this tool it is, from 1. */
  readonly turn: number;
  readonly answer: FormAnswer;
  /** A partial match on its result. */
  readonly expect?: JsonObject | undefined;
}

export interface CallOutcome {
  readonly call: PlannedCall;
  /** One for each round trip. */
  readonly replies: readonly Reply[];
  readonly last: Reply;
  /** The server's requests and notifications while it ran. */
  readonly during: readonly Message[];
  /** How long it ran on after its first progress, if it reported any. */
  readonly afterProgressMs: number | undefined;
  readonly tookMs: number;
}

interface CallOptions extends Pick<RequestOptions, "faulty" | "headers"> {
  /** Laid over the usual `name`, `arguments` and `_meta`. */
  readonly params?: JsonObject;
  /** Makes each round trip, for a caller that keeps time itself. */
  readonly send?: (params: JsonObject, options: RequestOptions) => Promise<Reply>;
}

export const MOST_ROUND_TRIPS = 5;
const QUICK_MS = 2000;
/** A call that keeps another request waiting for longer is one that blocks. */
export const HELD_UP_MS = 500;
/** However short the timeout, a server that is silent for less than this may only be busy. */
export const LEAST_SILENCE_MS = 5000;

export function allowsCalls({ named, readOnly }: CallSettings): boolean {
  return readOnly || named.length > 0;
}

export function planCalls(tools: readonly JsonObject[], { named, readOnly, answers }: CallSettings): PlannedCall[] {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const hinted = [...byName.values()].filter(
    (tool) => readOnly && isReadOnly({ tool }) && !named.some(({ name }) => name === tool.name),
  );
  const wanted: CallSettings["named"] = [
    ...named,
    ...hinted.flatMap(({ name }) => (typeof name === "string" ? { name } : [])),
  ];
  return wanted.flatMap(({ name, arguments: given, expect }, index) => {
    const tool = byName.get(name);
    if (!tool) return [];
    const base = { ...(given ?? objectOr(exampleOf(tool.inputSchema))) };
    const turn = 1 + named.slice(0, index).filter((earlier) => earlier.name === name).length;
    const taskSupport = TASK_SUPPORT.find((known) => known === (dig(tool, "execution", "taskSupport") ?? "forbidden"));
    const required = listOr(dig(tool.inputSchema, "required")).filter((key) => typeof key === "string");
    const listed = { name, tool, taskSupport, required };
    return { ...listed, arguments: base, base, isGiven: given !== undefined, turn, answer: answers.get(name), expect };
  });
}

/** The parameters and options of one `tools/call`, as a correct client sends it. Each has a progress token of its own. */
export function callRequest(
  client: Client,
  call: PlannedCall,
  options: CallOptions = {},
): [JsonObject, RequestOptions] {
  const _meta = { progressToken: `progress-${client.connection.nextId()}`, ...objectOr(options.params?._meta) };
  const params = { name: call.name, arguments: call.arguments, ...options.params, _meta };
  const mirrored = eraOf(client.revision) === "modern" ? paramHeaders(call.tool.inputSchema, params.arguments) : {};
  return [params, { faulty: options.faulty, headers: { ...mirrored, ...options.headers } }];
}

/** Calls a tool and sees it through: the server's requests are answered, and so are its demands for input. */
export async function callTool(client: Client, call: PlannedCall, options: CallOptions = {}): Promise<CallOutcome> {
  const { connection } = client;
  const { send = requestCall.bind(null, client) } = options;
  const during: Message[] = [];
  const startedAt = performance.now();
  let progressAt: number | undefined;
  const stop = connection.observe((_frame, messages) => {
    const calls = messages.filter((message) => "method" in message).filter(({ from }) => from === "server");
    if (calls.some(({ method }) => method === "notifications/progress")) progressAt ??= performance.now();
    during.push(...calls);
  });
  connection.elicitationAnswer = call.answer;
  try {
    const replies: Reply[] = [];
    for (let retry: JsonObject | undefined = {}; ;) {
      const last = await send(...callRequest(client, call, { ...options, params: { ...options.params, ...retry } }));
      replies.push(last);
      retry = retryParams(last, call.answer);
      if (retry && replies.length < MOST_ROUND_TRIPS) continue;
      const now = performance.now();
      return { call, replies, last, during, afterProgressMs: progressAt && now - progressAt, tookMs: now - startedAt };
    }
  } finally {
    connection.elicitationAnswer = undefined;
    stop();
  }
}

/** No rule says how long a tool may take, so one that is still at work is cancelled and not accused. */
async function requestCall(client: Client, params: JsonObject, options: RequestOptions): Promise<Reply> {
  try {
    return await client.request("tools/call", params, options);
  } catch (thrown) {
    if (!(thrown instanceof Unanswered) || thrown.kind !== "silence") throw thrown;
    client.notify("notifications/cancelled", { requestId: thrown.request.body.id, reason: "Timed out" });
    throw new Missed("a tool did not finish within --timeout");
  }
}

/** What to add to a request to retry it, if its result demands input that the request's capabilities can give. */
export function retryParams({ request, result }: Reply, answer?: FormAnswer): JsonObject | undefined {
  const capabilities = dig(request.params, "_meta", META.clientCapabilities);
  if (result?.resultType !== "input_required" || !isObject(capabilities)) return undefined;
  const responses = Object.entries(objectOr(result.inputRequests)).map(
    ([key, asked]) =>
      [key, resultFor(dig(asked, "method"), objectOr(dig(asked, "params")), capabilities, answer)] as const,
  );
  const requestState = typeof result.requestState === "string" ? result.requestState : undefined;
  if (responses.some(([, response]) => !response)) return undefined;
  if (responses.length === 0) return requestState === undefined ? undefined : { requestState };
  return { inputResponses: Object.fromEntries(responses), requestState };
}

/** Whether the server wanted something of the client, in the manner of either era. */
export function askedForInput({ during, replies }: CallOutcome): boolean {
  const asks = during.some((message) => message.kind === "request" && message.method !== "ping");
  return asks || replies.some(({ result }) => result?.resultType === "input_required");
}

/** Whether a call may be made again just to vary the traffic: it changes nothing, and was soon over. */
export function mayRepeat({ call, last, tookMs }: CallOutcome): boolean {
  return isReadOnly(call) && tookMs < QUICK_MS && !startsTask(last);
}

/** The calls to make again as this client. A tool may ask for nothing unless it can offer the model tools. */
export function callsAs(capabilities: JsonObject, outcomes: readonly CallOutcome[]): PlannedCall[] {
  return outcomes
    .filter((outcome) => askedForInput(outcome) || (declares(capabilities, "sampling.tools") && mayRepeat(outcome)))
    .map(({ call }) => ({ ...call, answer: undefined }));
}

export function changesTools(message: Message): boolean {
  return message.kind === "notification" && message.method === "notifications/tools/list_changed";
}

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

export function isReadOnly({ tool }: Pick<PlannedCall, "tool">): boolean {
  return dig(tool, "annotations", "readOnlyHint") === true;
}
