import type { CallStep, Evidence } from "../../reports/report.js";
import { cut, dig, parseJson } from "../basics/json.js";
import { LIMITS } from "../basics/limits.js";
import { givesContent, LEFT_OUT, withoutContent } from "./content.js";
import { methodOf, type Frame, type HttpExchange } from "./frame.js";
import { describeRequest, describeResponse } from "./http.js";
import { NO_SUCH_NAME } from "./names.js";
import { Unanswered, type Exhibit } from "./outcomes.js";

export function evidenceOf(exhibit: Exhibit): Evidence[] {
  if (exhibit instanceof Unanswered) {
    const sent = [exhibit.after ?? [], exhibit.request].flat().flatMap(evidenceOf);
    const response = exhibit.kind === "refused" && exhibit.exchange && evidenceOf(exhibit.exchange).at(-1);
    const log: Evidence[] = exhibit.stderr ? [{ kind: "event", text: `its stderr ends with: ${exhibit.stderr}` }] : [];
    return [...sent, response || { kind: "event", text: `the server ${exhibit.what}` }, ...log];
  }
  if ("purpose" in exhibit) {
    if (exhibit.purpose === "sign-in") return signInEvidence(exhibit);
    const sent = line("sent", describeRequest(exhibit), exhibit.request.body);
    const body = withoutContent(exhibit.text, givesContent(dig(parseJson(exhibit.request.body ?? ""), "method")));
    const challenge = exhibit.headers["www-authenticate"];
    const asks = challenge ? `[WWW-Authenticate: ${challenge}] ` : "";
    return [sent, line(exhibit.status ? "received" : "event", describeResponse(exhibit), asks + body)];
  }
  if ("defects" in exhibit) return [frameEvidence(exhibit)];
  if (!("frame" in exhibit)) return [exhibit];
  const cause = exhibit.kind === "reply" ? exhibit.request : exhibit.kind === "stray" ? exhibit.trigger : undefined;
  return [...(cause ? evidenceOf(cause.frame) : []), frameEvidence(exhibit.frame, cause?.frame)];
}

/** The calls of real tools among the exhibits. A retry that brings input is the same call. */
export function stepsIn(exhibits: readonly Exhibit[]): CallStep[] {
  const requests = exhibits.flatMap((exhibit) =>
    "request" in exhibit && "params" in exhibit.request ? exhibit.request : [],
  );
  return [...new Set(requests)].flatMap(
    ({ method, params: { name, arguments: args = {}, inputResponses, requestState } }) => {
      const isStep = method === "tools/call" && typeof name === "string" && name !== NO_SUCH_NAME;
      return isStep && (inputResponses ?? requestState) === undefined
        ? { tool: name, arguments: structuredClone(args) }
        : [];
    },
  );
}

/** Credentials are masked later anyway, but a long one would push all else past the cut. */
function signInEvidence(exchange: HttpExchange): Evidence[] {
  const { request, status, headers, json, text } = exchange;
  const hidden = (name: string, value: unknown): unknown =>
    typeof value === "string" && /_token$|^client_secret$/.test(name) ? "[masked]" : value;
  const inForm = (form = ""): string =>
    form.replace(/\b(code|code_verifier|\w+_token|client_secret)=[^&]+/g, "$1=[masked]");
  const body = json === undefined ? text : JSON.stringify(json, hidden);
  const shown = headers.location && status !== 201 ? `[Location: ${inForm(headers.location)}]` : body;
  return [
    line("sent", `${request.method} ${request.url.href}`, inForm(request.body)),
    line(status ? "received" : "event", describeResponse(exchange), shown),
  ];
}

function frameEvidence(frame: Frame, request?: Frame): Evidence {
  const { from, http, text, value, place } = frame;
  if (from === "client") return line("sent", http && describeRequest(http), text);
  const asked = request ? [request] : [http?.carries, ...(place?.prompts ?? [])];
  const answersContent = asked.some((sent) => givesContent(methodOf(sent)));
  let shape = withoutContent(text, answersContent);
  // With the content gone, there is room for what the cut took.
  if (value !== undefined && text.endsWith("…") && shape.includes(LEFT_OUT))
    shape = withoutContent(JSON.stringify(value, abridged), answersContent);
  return line("received", http && describeResponse(http), shape);
}

function abridged(_key: string, value: unknown): unknown {
  if (Array.isArray(value)) return value.slice(0, LIMITS.evidenceChars / 2);
  return typeof value === "string" ? cut(value, LIMITS.evidenceChars) : value;
}

function line(kind: Evidence["kind"], head: string | undefined, body = ""): Evidence {
  const text = cut(body, LIMITS.evidenceChars + 1);
  return { kind, text: head ? `${head} ${text}`.trim() : text };
}
