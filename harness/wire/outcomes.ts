import type { Evidence } from "../../reports/report.js";
import { methodOf, type Frame, type HttpExchange } from "./frame.js";
import { isSuccess, obstacleIn } from "./http.js";
import type { Call, Message, Reply } from "./message.js";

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

/** Ends a check: a fault that another rule reports stands in its way, which the message names. */
export class Blocked extends Error {}

/** Ends a check: no rule reports what stands in its way, so the run is incomplete. */
export class Missed extends Blocked {}

/** It is missed only where the request was a real one, which a user's token should be good for. */
export class Forbidden extends Blocked {}

export interface Loss {
  /** Reads on after "the server": "sent no reply within 10 s", "exited with code 1". */
  readonly what: string;
  readonly exchange?: HttpExchange | undefined;
  /** The last of what a process wrote there before it ended. */
  readonly stderr?: string | undefined;
  /** Why it is no finding of the rule that asked, which is then missed for this reason. */
  readonly excuse?: string | undefined;
  /** The server ended the session, or exited with status 0, as it may between two requests. */
  readonly orderly?: boolean | undefined;
  /** The process was killed from outside. */
  readonly signalled?: boolean | undefined;
  /** The checker waited for less than the timeout. */
  readonly hurried?: boolean | undefined;
}

/** A request got no reply. The scheduler finds out whose fault that is. */
export class Unanswered extends Error implements Loss {
  readonly request: Call;
  /** `refused`: its HTTP response came, and held none. */
  readonly kind: "silence" | "ended" | "refused";
  readonly what: string;
  readonly exchange: HttpExchange | undefined;
  readonly excuse: string | undefined;
  readonly stderr: string | undefined;
  readonly orderly: boolean | undefined;
  readonly signalled: boolean | undefined;
  readonly hurried: boolean | undefined;
  /** The message, or deliberate fault, that it is put down to. */
  readonly suspect: string;
  /** Set when the request only checked for life: the frame that it followed is the suspect. */
  readonly after: Frame | undefined;

  constructor(request: Call, kind: Unanswered["kind"], loss: Loss, after?: Frame) {
    const { what, exchange, excuse, stderr, orderly, signalled, hurried } = loss;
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
    this.orderly = orderly;
    this.signalled = signalled;
    this.hurried = hurried;
    this.suspect = suspect;
    this.after = after;
  }
}

function nameOf(frame: Frame): string {
  const method = methodOf(frame);
  return typeof method === "string" ? method : "the checker's last message";
}

/** What stops a check whose request was turned away before the MCP server proper could judge it. */
export function obstacleOf({ excuse, exchange }: Omit<Loss, "what">): Error | undefined {
  if (!excuse) return undefined;
  // A gateway may forbid what is made up or faulty. The transport's own rules report a success without a response.
  if (exchange?.status === 401 || exchange?.status === 403) return new Forbidden(excuse);
  return exchange && isSuccess(exchange) ? new Blocked(excuse) : new Missed(excuse);
}

/** For `.catch`, where no reply is one of the expected outcomes. */
export function keepUnanswered(error: unknown): Unanswered {
  if (error instanceof Unanswered) return error;
  throw error;
}

/** What a request came to. */
export type Answer = Reply | Unanswered;

export function resultIn(answer: Answer | undefined): Reply["result"] {
  return answer instanceof Unanswered ? undefined : answer?.result;
}

export function errorIn(answer: Answer | undefined): Reply["error"] {
  return answer instanceof Unanswered ? undefined : answer?.error;
}

/** Why an answer says nothing about the server's conformance, if so. */
export function obstacleTo(answer: Answer | undefined): string | undefined {
  return answer instanceof Unanswered && answer.exchange ? obstacleIn(answer.exchange) : undefined;
}
