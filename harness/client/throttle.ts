import { objectOr, type JsonObject } from "../basics/json.js";
import { settlesWithin } from "../basics/time.js";
import { Pacer } from "../transports/http/pacer.js";
import type { Call, Reply, RpcError } from "../wire/message.js";
import { ERROR } from "../wire/names.js";
import { Missed, Unanswered } from "../wire/outcomes.js";
import { isRepeatable } from "../wire/repeatable.js";
import type { Connection } from "./connection.js";

interface Sender {
  readonly connection: Connection;
  start(method: string, params: JsonObject | undefined, options: { faulty: string }): Call;
}

const SAYS_THROTTLED = /rate.?limit|too many (?:requests|calls|reads)|throttl|slow down|quota|try again (?:later|in)/i;
const WITH_MEANING = new Set<unknown>(Object.values(ERROR));

/** A rate limit can also come as a JSON-RPC error, which says nothing about the request. */
export class Throttle {
  /** By method, the last request that was served. */
  readonly #served = new Map<string, JsonObject | undefined>();
  #pacer: Pacer | undefined;

  async outlast(sender: Sender, send: () => Promise<Reply>): Promise<Reply> {
    let isSecondTry = false;
    for (const pauses: number[] = []; ;) {
      const reply = await send();
      const { error, request } = reply;
      if (!isRepeatable(request.body)) return reply;
      if (!error) this.#served.set(request.method, "params" in request.body ? request.params : undefined);
      const control = error && !saysThrottled(error) && (await this.#controlFor(sender, request.method, error));
      if (!error || control === "none") return reply;
      if (control === "served") {
        // A limit may have ended just before the control, and a faulty request's error is about to be judged.
        if (isSecondTry || !request.frame.intent?.faulty) return reply;
        isSecondTry = true;
        continue;
      }
      const pauseMs = (this.#pacer ??= new Pacer(sender.connection.timeoutMs)).pause(wishedPauseMs(error), pauses);
      if (pauseMs === undefined) throw new Missed(`the server limits the rate of requests (error ${error.code})`);
      pauses.push(pauseMs);
      await settlesWithin(sender.connection.ended, pauseMs);
    }
  }

  /** Whether a request that was served before now gets the same error, if that can be tried. */
  async #controlFor(sender: Sender, method: string, error: RpcError): Promise<"none" | "served" | "refused"> {
    const params = this.#served.get(method);
    if (!hasOwnCode(error) || !this.#served.has(method) || params?.cursor !== undefined) return "none";
    const control = await sender.connection.replyTo(sender.start(method, params, { faulty: "a repeated request" }));
    if (control instanceof Unanswered) return "none";
    return control.error?.code === error.code ? "refused" : "served";
  }
}

/** Whether an error says of itself that it is a rate limit. No code is set aside for one. */
function saysThrottled({ code, message, data }: RpcError): boolean {
  return code === 429 || SAYS_THROTTLED.test(message) || Object.keys(objectOr(data)).some(isRetryAfter);
}

/** A code that the server made up may be a rate limit in other words. */
function hasOwnCode({ code }: RpcError): boolean {
  return code !== undefined && !WITH_MEANING.has(code);
}

/** How long the error asks the client to wait, or 0. */
function wishedPauseMs({ data }: RpcError): number {
  const [key = "", wish] = Object.entries(objectOr(data)).find(([name]) => isRetryAfter(name)) ?? [];
  return typeof wish === "number" ? wish * (/ms$|milli/i.test(key) ? 1 : 1000) : 0;
}

function isRetryAfter(key: string): boolean {
  return /^retry.?after/i.test(key);
}
