import type { Evidence } from "../reports/report.js";
import type { Call, Message } from "./conversation.js";
import type { Frame } from "./frame.js";
import { cut } from "./json.js";
import { LIMITS } from "./limits.js";

/** Anything that shows a fault. A response brings along what it answers. */
export type Exhibit = Message | Frame | Evidence | Unanswered;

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
export class Unanswered extends Error {
  readonly request: Call;
  readonly kind: "silence" | "ended";
  /** Reads on after "the server": "sent no reply within 10 s", "exited with code 1". */
  readonly what: string;
  /** Set when the request only checked for life: the frame that it followed is the suspect. */
  readonly after: Frame | undefined;

  constructor(request: Call, kind: Unanswered["kind"], what: string, after?: Frame) {
    const suspect = after ? `after ${after.intent?.faulty ?? methodOf(after)}` : `on ${request.method}`;
    super(`The server ${after && kind === "silence" ? "stopped answering" : what} ${suspect}.`);
    this.request = request;
    this.kind = kind;
    this.what = what;
    this.after = after;
  }
}

function methodOf({ value }: Frame): string {
  return typeof value === "object" && value && "method" in value ? String(value.method) : "the checker's last message";
}

/** For `.catch`, where no reply is one of the expected outcomes. */
export function keepUnanswered(error: unknown): Unanswered {
  if (error instanceof Unanswered) return error;
  throw error;
}

export function evidenceOf(exhibit: Exhibit): Evidence[] {
  if (exhibit instanceof Unanswered) {
    const sent = [exhibit.after ?? [], exhibit.request].flat().flatMap(evidenceOf);
    return [...sent, { kind: "event", text: `the server ${exhibit.what}` }];
  }
  if ("defects" in exhibit) {
    return [
      { kind: exhibit.from === "client" ? "sent" : "received", text: cut(exhibit.text, LIMITS.evidenceChars + 1) },
    ];
  }
  if (!("frame" in exhibit)) return [exhibit];
  const cause = exhibit.kind === "reply" ? exhibit.request : exhibit.kind === "stray" ? exhibit.trigger : undefined;
  return [...(cause ? evidenceOf(cause.frame) : []), ...evidenceOf(exhibit.frame)];
}
