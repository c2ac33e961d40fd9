import { dig } from "../basics/json.js";
import { methodOf, type ConnectionFacts, type Frame } from "./frame.js";
import type { Message } from "./message.js";

const MOST_OPEN_REQUESTS = 64;

/** What one connection remembers so that any of its frames can be replayed. */
export class ReplayLog implements ConnectionFacts {
  startupMs = 0;
  slowestReplyMs = 0;
  rootsAnswer: string | undefined;

  #opening: readonly Frame[] = [];
  #open: readonly Frame[] = [];
  #last: readonly Frame[] = [];
  #order = 0;

  note(frame: Frame, messages: readonly Message[]): void {
    const fromClient = frame.from === "client";
    const prompts = fromClient ? [] : this.#received(messages);
    frame.place = { connection: this, order: this.#order++, opening: this.#opening, prompts };
    if (fromClient) this.#sent(frame, messages);
  }

  #received(messages: readonly Message[]): readonly Frame[] {
    const answered = messages.flatMap((message) => (message.kind === "reply" ? message.request.frame : []));
    if (answered.length === 0) return this.#open.length > 0 ? this.#open : this.#last;
    this.#open = this.#open.filter((request) => !answered.includes(request));
    return answered;
  }

  #sent(frame: Frame, messages: readonly Message[]): void {
    if (dig(frame.value, "result", "roots")) this.rootsAnswer ??= frame.text;
    if (messages.some(({ kind }) => kind === "reply")) return;
    this.#last = [frame];
    if (messages.some(({ kind }) => kind === "request")) this.#open = [...this.#open.slice(-MOST_OPEN_REQUESTS), frame];

    if (methodOf(frame) === "notifications/cancelled") {
      const request = this.#open.find(({ value }) => dig(value, "id") === dig(frame.value, "params", "requestId"));
      if (request?.place) request.place.cancellation = frame;
    }

    const [method, reached] = [methodOf(frame), methodOf(this.#opening.at(-1))];
    if (reached === "notifications/initialized") return;
    if (method === "notifications/initialized") this.#opening = [...this.#opening, frame];
    const discovers = method === "server/discover" && (reached === undefined || frame.intent?.probesEra);
    if (method === "initialize" || discovers) this.#opening = [frame];
  }
}
