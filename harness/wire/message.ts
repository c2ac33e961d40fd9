import type { Sender } from "../../schemas/protocol.js";
import { cut, dig, isObject, objectOr, type JsonObject } from "../basics/json.js";
import { Recent } from "../basics/recent.js";
import type { Frame } from "./frame.js";
import { EVENT_STREAM } from "./http.js";

interface MessageBase {
  readonly from: Sender;
  readonly frame: Frame;
  /** The whole JSON-RPC object, as sent. */
  readonly body: JsonObject;
  /** It came after the checker sent unreadable input, and may be a reaction to that. */
  readonly provoked: boolean;
}

export interface Call extends MessageBase {
  readonly kind: "request" | "notification";
  readonly method: string;
  /** Empty when `params` is absent or no object. */
  readonly params: JsonObject;
}

export interface RpcError {
  /** Undefined when it is no integer. */
  readonly code: number | undefined;
  readonly message: string;
  readonly data: unknown;
}

/** A response, read leniently so that one fault in its envelope does not fail every other rule. */
export interface Reply extends MessageBase {
  readonly kind: "reply";
  readonly request: Call;
  /** Exactly one of the two is set. A `result` that is no object reads as an empty one. */
  readonly result: JsonObject | undefined;
  readonly error: RpcError | undefined;
}

/** A response that answers no open request. */
export interface Stray extends MessageBase {
  readonly kind: "stray";
  readonly cause: "repeated" | "notification" | "unreadable-input" | "unknown";
  /** The request that was already answered, or the notification that it seems to answer. */
  readonly trigger: Call | undefined;
}

export type Message = Call | Reply | Stray;

/** One side's calls, and what the other side has made of them so far. */
class Calls {
  readonly open = new Map<string, Call>();
  readonly answered = new Recent<string, { request: Call; defects: Frame["defects"] }>();
  /** Notifications that no later request's reply has overtaken, each with the requests that were open before it. */
  recent: { notification: Call; before: ReadonlySet<Call> }[] = [];
}

/** Turns frames into messages, and pairs each response with its request. Its memory does not grow with the traffic. */
export class MessageReader {
  readonly #calls = { client: new Calls(), server: new Calls() };
  #provoked = false;

  add(frame: Frame): Message[] {
    if (frame.intent?.unreadable) this.#provoked = true;
    const bodies: unknown[] = Array.isArray(frame.value) ? frame.value : [frame.value];
    return bodies.filter(isObject).flatMap((body) => this.#read(frame, body) ?? []);
  }

  #read(frame: Frame, body: JsonObject): Message | undefined {
    const base = { from: frame.from, frame, body, provoked: this.#provoked };
    const isCall = "method" in body && !("result" in body || "error" in body);
    if (!isCall) return this.#response(base);
    return frame.defects.includes("behind-noise") ? undefined : this.#call(base);
  }

  // Here and below the fields are spelled out, as V8 takes many times as long over a spread that gains fields.
  #call({ from, frame, body, provoked }: MessageBase): Call {
    const kind = "id" in body ? "request" : "notification";
    const method = typeof body.method === "string" ? body.method : "";
    const call: Call = { from, frame, body, provoked, kind, method, params: objectOr(body.params) };
    const calls = this.#calls[from];
    if (kind === "request") calls.open.set(JSON.stringify(body.id), call);
    else if (from === "client")
      calls.recent = [...calls.recent.slice(-9), { notification: call, before: new Set(calls.open.values()) }];
    return call;
  }

  #response(base: MessageBase): Reply | Stray | undefined {
    const calls = this.#calls[base.from === "server" ? "client" : "server"];
    const spellings = [...spellingsOf(base.body.id), ...spellingsOf(idOfPostAnswered(base.frame))];
    const key = spellings.find((spelling) => calls.open.has(spelling));
    const request = key === undefined ? undefined : calls.open.get(key);
    if (key === undefined || !request) return this.#stray(base, calls);

    calls.open.delete(key);
    calls.recent = calls.recent.filter(({ before }) => before.has(request));
    const error = errorIn(base.body);
    const { from, frame, body, provoked } = base;
    calls.answered.set(key, { request, defects: frame.defects });
    const result = error ? undefined : objectOr(body.result);
    return { from, frame, body, provoked, kind: "reply", request, error, result };
  }

  #stray(base: MessageBase, calls: Calls): Stray | undefined {
    const { id } = base.body;
    const earlier = calls.answered.get(JSON.stringify(id));
    if ([base.frame, earlier].some((response) => response?.defects.includes("behind-noise"))) return undefined;
    const stray = { ...base, kind: "stray", trigger: undefined } as const;
    const unprompted: Stray = { ...stray, cause: earlier ? "repeated" : "unknown", trigger: earlier?.request };
    // The refusal of a POST that could not be read may carry any id, and the rule that sent it has the say.
    const { http } = base.frame;
    if (http?.carries?.intent?.unreadable && (http.status ?? 0) >= 400) return { ...stray, cause: "unreadable-input" };
    // Typed languages fill in the missing id of a notification or of unreadable input with 0 or "".
    if (id) return unprompted;
    const foreign = [...calls.open.values()].some(({ frame }) => frame.intent?.probesEra);
    if ((base.provoked || foreign) && errorIn(base.body)) return { ...stray, cause: "unreadable-input" };
    const notification = calls.recent.shift()?.notification;
    return notification ? { ...stray, cause: "notification", trigger: notification } : unprompted;
  }
}

/** The id as it is, then as its other type: a reply that turned "1" into 1 is faulty, but plainly the reply. */
function spellingsOf(id: unknown): string[] {
  if (typeof id === "number") return [String(id), `"${id}"`];
  return typeof id === "string" ? [JSON.stringify(id), id] : [];
}

function errorIn({ error, result }: JsonObject): RpcError | undefined {
  // Some serialisers write the unused member as null or as an empty value.
  if (!error || (isObject(result) && !dig(error, "code"))) return undefined;
  const { code, message, data } = isObject(error) ? error : { code: undefined, message: error, data: undefined };
  return {
    code: typeof code === "number" && Number.isInteger(code) ? code : undefined,
    message: typeof message === "string" ? message : "",
    data,
  };
}

/** A JSON body can only answer the one request of its POST, whatever id it carries. */
function idOfPostAnswered({ from, http }: Frame): unknown {
  return from === "server" && http?.mediaType !== EVENT_STREAM ? dig(http?.carries?.value, "id") : undefined;
}

/** Reads on after "got": `a result`, or `error -32601 ("Method not found")`. */
export function describeReply({ error }: Reply): string {
  return error ? `error ${error.code ?? "without a code"} (${JSON.stringify(cut(error.message, 80))})` : "a result";
}
