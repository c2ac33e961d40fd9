import type { Evidence } from "../reports/report.js";
import { describeRequest, describeResponse } from "./http/exchange.js";
import { cut } from "./json.js";
import { LIMITS } from "./limits.js";
import { Unanswered, type Exhibit } from "./outcomes.js";

export function evidenceOf(exhibit: Exhibit): Evidence[] {
  if (exhibit instanceof Unanswered) {
    const sent = [exhibit.after ?? [], exhibit.request].flat().flatMap(evidenceOf);
    const response = exhibit.kind === "refused" && exhibit.exchange && evidenceOf(exhibit.exchange).at(-1);
    const log: Evidence[] = exhibit.stderr ? [{ kind: "event", text: `its stderr ends with: ${exhibit.stderr}` }] : [];
    return [...sent, response || { kind: "event", text: `the server ${exhibit.what}` }, ...log];
  }
  if ("purpose" in exhibit) {
    const sent = line("sent", describeRequest(exhibit), exhibit.request.body);
    return [sent, line(exhibit.status ? "received" : "event", describeResponse(exhibit), exhibit.text)];
  }
  if ("defects" in exhibit) {
    const { from, http, text } = exhibit;
    if (from === "client") return [line("sent", http && describeRequest(http), text)];
    return [line("received", http && describeResponse(http), text)];
  }
  if (!("frame" in exhibit)) return [exhibit];
  const cause = exhibit.kind === "reply" ? exhibit.request : exhibit.kind === "stray" ? exhibit.trigger : undefined;
  return [...(cause ? evidenceOf(cause.frame) : []), ...evidenceOf(exhibit.frame)];
}

function line(kind: Evidence["kind"], head: string | undefined, body = ""): Evidence {
  const text = cut(body, LIMITS.evidenceChars + 1);
  return { kind, text: head ? `${head} ${text}`.trim() : text };
}
