import type { ClientFault, RecordedClient, ServerProfile } from "../../reports/report.js";
import { eraOf, type Revision } from "../../schemas/revisions.js";
import { dig, objectsIn, type JsonObject } from "../basics/json.js";
import { LIMITS } from "../basics/limits.js";
import { isUnrouted, LIST_KINDS, LISTS, type ListKind } from "../client/lists.js";
import { evidenceOf } from "../wire/evidence.js";
import { FirstContact } from "../survey/contact.js";
import { Survey } from "../survey/survey.js";
import type { Exhibit } from "../wire/outcomes.js";
import { methodOf, type Frame } from "../wire/frame.js";
import { describeReply, type Message } from "../wire/message.js";
import { META } from "../wire/names.js";

const MOST_CLIENT_FAULTS = 200;

/** What a recording shows of its two sides, over all its launches. */
export class Recording {
  /** The line of the trace whose frame is being judged, or 0. */
  lineJudged = 0;

  /** The capabilities that `server/discover` gave. */
  discovered: JsonObject | undefined;

  readonly observations: string[] = [];

  /** Why a list that the client asked for never came. */
  readonly unreadLists = new Map<ListKind, string>();

  /** It knows only the revisions that were agreed, and their first contacts. */
  readonly survey = new Survey([]);

  readonly #lines = new WeakMap<object, number>();
  readonly #pages = new Map<ListKind, JsonObject[][]>();
  readonly #faults = new Map<string, ClientFault>();
  #capabilities: JsonObject = {};
  #serverInfo: unknown;
  #clientInfo: unknown;

  opened(revision: Revision, capabilities: JsonObject | undefined): void {
    this.survey.accepted.add(revision);
    if (!this.survey.contacts.has(revision)) this.survey.contacts.set(revision, new FirstContact());
    this.#capabilities = capabilities ?? this.#capabilities;
    if (eraOf(revision) === "modern") this.discovered = capabilities;
  }

  /** A host has made its first contact once it calls a tool. */
  keepIfEarly(revision: Revision, frame: Frame, messages: readonly Message[]): void {
    const contact = this.survey.contacts.get(revision);
    if (methodOf(frame) === "tools/call") contact?.close();
    contact?.observe(frame, messages);
    this.#lines.set(frame, this.lineJudged);
  }

  /** The line being judged or, once all are read, that of the last exhibit. */
  lineOf(exhibits: readonly Exhibit[]): number {
    if (this.lineJudged > 0) return this.lineJudged;
    const lines = exhibits.map((exhibit) => this.#lines.get("frame" in exhibit ? exhibit.frame : exhibit));
    return lines.findLast(Boolean) ?? 1;
  }

  see(message: Message): void {
    this.survey.sdkClues.note([message]);
    if (message.from === "client" && message.kind === "request") {
      const { method, params } = message;
      this.#clientInfo ??= method === "initialize" ? params.clientInfo : dig(params, "_meta", META.clientInfo);
    }
    if (message.from !== "server" || message.kind !== "reply") return;
    const { request, result } = message;
    this.#serverInfo ??= request.method === "initialize" ? result?.serverInfo : dig(result, "_meta", META.serverInfo);
    const kind = LIST_KINDS.find((candidate) => LISTS[candidate].method === request.method);
    if (!kind) return;
    if (!result) {
      const unread = !isUnrouted(message) && (!this.#pages.has(kind) || request.params.cursor !== undefined);
      if (unread) this.unreadLists.set(kind, `${request.method} got ${describeReply(message)}`);
      return;
    }
    this.unreadLists.delete(kind);
    const pages = request.params.cursor === undefined ? [] : (this.#pages.get(kind) ?? []);
    if (pages.length < LIMITS.pages) this.#pages.set(kind, [...pages, objectsIn(result[kind])]);
  }

  clientFault(kind: ClientFault["kind"], message: string, frame: Frame): void {
    const line = this.lineJudged;
    const known = this.#faults.get(message);
    if (known) known.count++;
    else if (this.#faults.size < MOST_CLIENT_FAULTS)
      this.#faults.set(message, { kind, message, line, count: 1, evidence: frame.text ? evidenceOf(frame) : [] });
  }

  client(): RecordedClient {
    return { ...identity(this.#clientInfo), faults: [...this.#faults.values()].sort((a, b) => a.line - b.line) };
  }

  server(): ServerProfile {
    const { era, revisions, unasked, sdkClues } = this.survey;
    const listed = (kind: ListKind): JsonObject[] => this.#pages.get(kind)?.flat() ?? [];
    return {
      ...identity(this.#serverInfo),
      transport: "stdio",
      sdk: sdkClues.sdk(),
      era,
      revisions,
      unasked,
      ceiling: revisions.at(-1) ?? null,
      capabilities: this.#capabilities,
      tools: listed("tools"),
      prompts: listed("prompts"),
      resources: listed("resources"),
      resourceTemplates: listed("resourceTemplates"),
      observations: this.observations,
    };
  }
}

function identity(info: unknown): Pick<RecordedClient, "name" | "version"> {
  const [name = null, version = null] = [dig(info, "name"), dig(info, "version")].map((value) =>
    typeof value === "string" ? value : null,
  );
  return { name, version };
}
