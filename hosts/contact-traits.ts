import {
  dig,
  ERROR,
  EVENT_STREAM,
  isUnrouted,
  JSON_TYPE,
  objectsIn,
  type Exhibit,
  type FirstContact,
  type Frame,
  type JsonObject,
  type Reply,
} from "../harness/api.js";
import { eraOf, type Revision } from "../schemas/revisions.js";
import { faultIn, fieldFeatureId, FIELDS, type Holder } from "./fields.js";
import { traitsOfTool, type Traits } from "./tool-traits.js";

/** A feature of the rig's that a server has, outside its tools. */
export interface Sign {
  readonly feature: string;
  readonly exhibit: Exhibit;
  /** The page of the tool list that has it, from 0. A host that stops before that page never meets it. */
  readonly page: number;
}

export interface ListedTool {
  readonly name: string;
  readonly definition: JsonObject;
  readonly traits: Traits;
  readonly reply: Reply;
  readonly page: number;
}

/** What a host meets under one revision. */
export interface Visit {
  readonly revision: Revision;
  readonly opening: Reply | undefined;
  readonly pages: readonly Reply[];
  readonly signs: readonly Sign[];
  /** Undefined if the list is not known to its end. */
  readonly tools: readonly ListedTool[] | undefined;
}

type Note = (feature: string, exhibit: Exhibit) => void;

const OPENINGS = { legacy: "initialize", modern: "server/discover" };
const MEMBERS = ["jsonrpc", "id", "result", "error"];

export function visitOf(revision: Revision, contact: FirstContact): Visit {
  const era = eraOf(revision);
  const replies = contact.traffic.flatMap(({ messages }) =>
    messages.flatMap((message) => (message.kind === "reply" && message.from === "server" ? message : [])),
  );
  const repliesTo = (method: string): Reply[] => replies.filter(({ request }) => request.method === method);
  const opening = repliesTo(OPENINGS[era]).findLast(({ result }) => result);
  // A list that is read again starts over.
  const listed = repliesTo("tools/list");
  const pages = listed.slice(listed.findLastIndex(isFirstPage));

  const signs: Sign[] = [];
  const noteOn =
    (page: number): Note =>
    (feature, exhibit) =>
      signs.push({ feature, exhibit, page });
  const noteFields = (holder: Holder, value: unknown, reply: Reply, page = 0): void => {
    for (const field of FIELDS.filter((one) => one.holder === holder && (one.era ?? era) === era)) {
      const fault = faultIn(value, field);
      if (fault) noteOn(page)(fieldFeatureId(field, fault), reply);
    }
  };
  const noteResult = (holder: Holder, reply: Reply, page: number): void => {
    noteFields("reply", reply.body, reply, page);
    noteFields(holder, reply.result, reply, page);
    noteEnvelope(reply, noteOn(page));
  };
  const note = noteOn(0);
  noteStream(contact, note);
  if (opening) noteResult("opening", opening, 0);
  pages.forEach((reply, page) => reply.result && noteResult("list", reply, page));
  for (const holder of ["prompt", "resource"] as const) {
    const reply = repliesTo(`${holder}s/list`).findLast(isFirstPage);
    if (!reply) continue;
    if (reply.error) note(`${holder}s ${reply.error.code === ERROR.methodNotFound ? "refused" : "fail"}`, reply);
    for (const item of objectsIn(reply.result?.[`${holder}s`])) noteFields(holder, item, reply);
  }

  const ending = endingOf(pages, !opening || Boolean(dig(opening.result, "capabilities", "tools")));
  const last = pages.at(-1);
  if (last && (ending === "refused" || ending === "repeated"))
    note(`${ending} ${last.request.params.cursor === "" ? "empty cursor" : "cursor"}`, last);
  // The mark is noise on the first message's line, and a feature of its own.
  const hasMark = signs.some(({ feature }) => feature === "byte order mark");
  const distinct = signs.filter(({ feature }) => !hasMark || feature !== "text before a message");
  const tools = ending && toolsOn(pages, ending === "repeated");
  return { revision, opening, pages, signs: distinct, tools };
}

function isFirstPage({ request }: Reply): boolean {
  return request.params.cursor === undefined;
}

function endingOf(pages: readonly Reply[], expected: boolean): "complete" | "refused" | "repeated" | undefined {
  const last = pages.at(-1);
  if (!expected) return "complete";
  if (!last) return undefined;
  if (last.error) return pages.length > 1 ? "refused" : isUnrouted(last) ? "complete" : undefined;
  const cursor = last.result?.nextCursor;
  if (typeof cursor !== "string") return "complete";
  return pages.some(({ request }) => request.params.cursor === cursor) ? "repeated" : undefined;
}

function toolsOn(pages: readonly Reply[], goesInCircles: boolean): ListedTool[] {
  const tools: ListedTool[] = [];
  const seen = new Set<unknown>();
  for (const [page, reply] of pages.entries()) {
    for (const definition of objectsIn(reply.result?.tools)) {
      if (goesInCircles && seen.has(definition.name)) continue;
      seen.add(definition.name);
      const name = typeof definition.name === "string" ? definition.name : "";
      tools.push({ name, definition, traits: traitsOfTool(definition), reply, page });
    }
  }
  return tools;
}

/** How a reply that the host waits for is wrapped. */
function noteEnvelope(reply: Reply, note: Note): void {
  const { body, frame, request } = reply;
  const { defects, http } = frame;
  const found = {
    "null error": body.error === null,
    "extra member": Object.keys(body).some((member) => !MEMBERS.includes(member)),
    "id as a string": typeof body.id === "string" && typeof request.body.id === "number",
    "Latin-1": defects.includes("invalid-utf8"),
    "several lines": !http && defects.includes("embedded-newline"),
    "no newline": !http && defects.includes("missing-newline"),
    "text before a message": !http && defects.includes("behind-noise"),
    "event of another type": http && defects.includes("behind-noise"),
    "JSON as text/plain": http && ![JSON_TYPE, EVENT_STREAM].includes(http.mediaType),
    redirect: http?.redirects.length,
  };
  for (const [feature, isThere] of Object.entries(found)) if (isThere) note(feature, reply);
}

/** What else comes on the connection. */
function noteStream({ traffic, listening }: FirstContact, note: Note): void {
  let opened = false;
  let noise: Frame | undefined;
  for (const { frame, messages } of traffic) {
    if (frame.from === "server" && !frame.http && frame.defects.includes("not-a-message")) {
      note(noiseIn(frame), frame);
      if (opened) noise = frame;
    }
    for (const message of messages) {
      if (message.kind === "stray" && message.cause === "notification") note("answered notification", message);
      if (message.kind === "reply" && message.from === "server") {
        const { method } = message.request;
        // A second launch starts over, banner and all.
        if (Object.values(OPENINGS).includes(method)) [opened, noise] = [false, undefined];
        else if (noise && method.endsWith("/list")) note("log lines between messages", noise);
      }
      if (message.from === "server" || !("method" in message)) continue;
      opened ||= message.method === "notifications/initialized" || message.method === "tools/list";
      const { http } = frame;
      if (message.method !== "notifications/initialized" || !http) continue;
      if (http.status === 204) note("notification gets 204", http);
      if (http.status === 200) note(`notification gets ${http.bodyBytes > 0 ? "a body" : "200"}`, http);
    }
  }
  const { status = 405, mediaType } = listening ?? {};
  if (!listening || status === 405 || (status === 200 && mediaType === EVENT_STREAM)) return;
  note(`GET gets ${status < 400 ? "no stream" : status >= 500 ? 500 : status === 404 ? 404 : 400}`, listening);
}

function noiseIn({ text }: Frame): string {
  if (text.startsWith("\uFEFF")) return "byte order mark";
  return /^content-length:/i.test(text) ? "Content-Length" : "banner";
}
