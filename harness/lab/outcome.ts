import type { ProbeOutcome } from "../../reports/report.js";
import { dig, quote } from "../basics/json.js";
import { describeResponse } from "../wire/http.js";
import { describeReply } from "../wire/message.js";
import { Unanswered, type Answer } from "../wire/outcomes.js";

export function outcomeOf(answer: Answer): ProbeOutcome {
  const { method } = answer.request;
  if (!(answer instanceof Unanswered))
    return { method, kind: answer.error ? "error" : "result", got: describeReply(answer) };
  // An HTTP server often turns a request away with an error that has no id.
  const message = dig(answer.exchange?.json, "error", "message");
  if (answer.exchange && message !== undefined)
    return { method, kind: "error", got: `${describeResponse(answer.exchange)} with the error ${quote(message)}` };
  return { method, kind: "none", got: `nothing: it ${answer.what}` };
}
