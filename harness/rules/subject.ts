import { narrowed, WHOLE_SERVER } from "../../reports/report.js";
import { cut, dig } from "../basics/json.js";
import type { Frame, HttpExchange } from "../wire/frame.js";
import { isSuccess } from "../wire/http.js";
import { Failure, Unanswered, type Exhibit } from "../wire/outcomes.js";

export { narrowed };

/** A failure that names its fault, where the kind of answer would not tell it from the rule's others. */
export class NamedFailure extends Failure {
  readonly subject: string;

  constructor(fault: string, message: string, ...exhibits: Exhibit[]) {
    super(message, ...exhibits);
    this.subject = narrowed("", fault);
  }
}

/** Narrows a subject by the kind of the last answer among the exhibits: never by an id, a time or free text. */
export function answered(subject: string, ...exhibits: Exhibit[]): string {
  return narrowed(subject, exhibits.map(answerIn).findLast(Boolean));
}

/**
 * The subject of a finding that names none. A monitor meets one fault in the answers to whatever other rules sent, so
 * there the JSON-RPC answer would split it into findings that come and go with those rules.
 */
export function derivedSubject(exhibits: readonly Exhibit[], byMonitor: boolean): string {
  return byMonitor ? narrowed("", exhibits.map(carrierOf).findLast(Boolean)) : answered(WHOLE_SERVER, ...exhibits);
}

function answerIn(exhibit: Exhibit): string | undefined {
  if (exhibit instanceof Unanswered) {
    if (exhibit.kind === "refused" && exhibit.exchange) return answerIn(exhibit.exchange);
    return exhibit.kind === "ended" ? "the connection ended" : "no reply";
  }
  if ("purpose" in exhibit) {
    return [statusOf(exhibit), exhibit.frames.map(errorIn).find(Boolean)].filter(Boolean).join(", ");
  }
  const frame = "frame" in exhibit ? exhibit.frame : exhibit;
  if (!("defects" in frame) || frame.from === "client") return undefined;
  const result = dig(frame.value, "result");
  const outcome = dig(result, "isError") === true ? "an isError result" : result !== undefined && "a result";
  return errorIn(frame) ?? (outcome || carrierOf(exhibit));
}

function carrierOf(exhibit: Exhibit): string | undefined {
  if (exhibit instanceof Unanswered) return answerIn(exhibit);
  if ("purpose" in exhibit) return isSuccess(exhibit) ? undefined : statusOf(exhibit);
  return "method" in exhibit && exhibit.from === "server" ? cut(exhibit.method, 80) : undefined;
}

function statusOf({ status }: HttpExchange): string {
  return status === undefined ? "no response" : `HTTP ${status}`;
}

function errorIn({ value }: Frame): string | undefined {
  if (!dig(value, "error")) return undefined;
  const code = dig(value, "error", "code");
  return typeof code === "number" ? `error ${code}` : "an error";
}
