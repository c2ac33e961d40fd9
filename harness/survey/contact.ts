import { LIMITS } from "../basics/limits.js";
import type { Frame, HttpExchange } from "../wire/frame.js";
import type { Message } from "../wire/message.js";

/** A request and a reply for each page, and as much again for the rest. */
const MOST_FRAMES = 4 * LIMITS.pages;

/** What any client meets under one revision before it uses the server: the opening and the lists. */
export class FirstContact {
  /** Of both sides, in order. */
  readonly traffic: { readonly frame: Frame; readonly messages: readonly Message[] }[] = [];
  /** Over HTTP, the GET for the standing stream. */
  listening: HttpExchange | undefined;

  #room = 2 * LIMITS.listBytes;
  #closed = false;
  #listedTools = false;

  readonly observe = (frame: Frame, messages: readonly Message[]): void => {
    const listsTools = messages.some((one) => one.kind === "reply" && one.request.method === "tools/list");
    // Tools that were not declared are asked for only later.
    if (this.#closed && (this.#listedTools || !listsTools)) return;
    this.#listedTools ||= listsTools;
    this.#room -= frame.bytes ?? 0;
    if (this.#room > 0 && this.traffic.length < MOST_FRAMES) this.traffic.push({ frame, messages });
  };

  readonly observeExchange = (exchange: HttpExchange): void => {
    if (exchange.purpose === "listen") this.listening ??= exchange;
  };

  close(): void {
    this.#closed = true;
  }
}
