import type { Evidence } from "../reports/report.js";
import type { Call, Message } from "./conversation.js";
import type { Frame } from "./frame.js";
import type { HttpExchange } from "./http/exchange.js";
import { methodOf } from "./reproduce/trail.js";
import type { Loss } from "./wire.js";

/** Anything that shows a fault. A response brings along what it answers. */
export type Exhibit = Message | Frame | HttpExchange | Evidence | Unanswered;

/** Ends a check: the server broke the rule. */
export class Failure extends Error {
  readonly exhibits: readonly Exhibit[];

  constructor(message: string, ...exhibits: Exhibit[]) {
    super(message);
    this.exhibits = exhibits;
  }
}

/** Ends a check: the rule does not apply. Skips are counted by reason, so reasons are shared and name no item. */
export class Skip extends Error {}

/** Ends a check: something else stands in its way, which the message names. */
export class Blocked extends Error {}

/** A request got no reply. The scheduler finds out whose fault that is. */
export class Unanswered extends Error implements Loss {
  readonly request: Call;
  /** `refused`: its HTTP response came, and held none. */
  readonly kind: "silence" | "ended" | "refused";
  readonly what: string;
  readonly exchange: HttpExchange | undefined;
  readonly excuse: string | undefined;
  readonly stderr: string | undefined;
  /** Set when the request only checked for life: the frame that it followed is the suspect. */
  readonly after: Frame | undefined;

  constructor(request: Call, kind: Unanswered["kind"], { what, exchange, excuse, stderr }: Loss, after?: Frame) {
    const suspect = after
      ? `after ${after.intent?.faulty ?? nameOf(after)}`
      : `on ${request.frame.intent?.faulty ?? request.method}`;
    super(`The server ${after && kind === "silence" ? "stopped answering" : what} ${suspect}.`);
    this.request = request;
    this.kind = kind;
    this.what = what;
    this.exchange = exchange;
    this.excuse = excuse;
    this.stderr = stderr;
    this.after = after;
  }
}

function nameOf(frame: Frame): string {
  const method = methodOf(frame);
  return typeof method === "string" ? method : "the checker's last message";
}

/** For `.catch`, where no reply is one of the expected outcomes. */
export function keepUnanswered(error: unknown): Unanswered {
  if (error instanceof Unanswered) return error;
  throw error;
}
