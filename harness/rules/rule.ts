import type { Transport } from "../../reports/report.js";
import type { Protocol } from "../../schemas/protocol.js";
import type { Revision } from "../../schemas/revisions.js";
import type { JsonObject } from "../basics/json.js";
import type { RunSettings } from "../basics/settings.js";
import type { Secret } from "../secrets/index.js";
import type { Survey } from "../survey/survey.js";
import type { EraGap } from "../tools/eras.js";
import type { Trial } from "../tools/trial.js";
import type { Ending } from "../transports/channel.js";
import type { Frame, HttpExchange } from "../wire/frame.js";
import type { Message, Reply } from "../wire/message.js";
import type { Exhibit, Unanswered } from "../wire/outcomes.js";
import type { Clause, RuleInfo } from "./clause.js";
import {
  allTraffic,
  trafficBefore,
  type Given,
  type Needs,
  type NoUses,
  type SendContext,
  type Uses,
} from "./traffic.js";

export interface Judge<C extends Clause> {
  readonly clause: C;
  readonly revision: Revision;
  readonly protocol: Protocol;
  readonly transport: Transport;
  /** The keys and tokens that the server was given. */
  readonly credentials: readonly Secret[];
  /**
   * Records a finding and carries on. The subject names what is at fault, the same on every run: it is what a
   * baseline accepts, and only its first finding is kept. An empty one is derived from the exhibits.
   */
  readonly fail: (subject: string, message: string, ...exhibits: Exhibit[]) => void;
}

export type ProbeContext<C extends Clause, U extends Uses = NoUses> = Judge<C> & SendContext & Given<U>;

/** The rest of a probe's judgement, for when that depends on the finished survey. */
export type LateVerdict = (survey: Survey) => Promise<void> | void;

/** Sends something and judges the reply. It passes by returning, and may throw `Failure`, `Skip` or `Blocked`. */
export interface Probe<C extends Clause = Clause, U extends Uses = NoUses> extends RuleInfo<C> {
  readonly kind: "probe";
  readonly needs?: Needs;
  readonly uses?: U;
  /** A crash or silence breaks this very rule. By default it is blocked, and `jsonrpc/request-answered` fails. */
  readonly failsOnSilence?: true;
  check(context: ProbeContext<C, U>): Promise<LateVerdict | void> | LateVerdict | void;
}

export interface MonitorContext<C extends Clause> extends Judge<C> {
  /** As declared in the opening. In the modern era each request carries the client's own. */
  readonly capabilities: { readonly server: JsonObject; readonly client: JsonObject };
  /** Says that the rule applied to something. A monitor that never calls this or `fail` is skipped. */
  readonly pass: () => void;
}

/** A successful reply from the server whose `result` really is an object. */
export type ResultReply = Reply & { readonly result: JsonObject };

export interface Listeners {
  /** Each frame from the server, noise too. */
  frame?: (frame: Frame) => void;
  /** Each message from the server. */
  message?: (message: Message) => void | Promise<void>;
  /** Each result from the server. */
  result?: (reply: ResultReply) => void | Promise<void>;
  /** Each HTTP exchange of the connection, once it has ended or been closed. */
  exchange?: (exchange: HttpExchange) => void;
  /** The same, with those that a rule made by its own hand. */
  anyExchange?: (exchange: HttpExchange) => void;
  /** Each message to the server. */
  clientMessage?: (message: Message) => void;
  /** Each real tool call, once it is known what it did to the server. */
  trial?: (trial: Trial) => void;
}

/** Only reads traffic, one message at a time, so it judges all that a run causes and keeps little. */
export interface Monitor<C extends Clause = Clause> extends RuleInfo<C> {
  readonly kind: "monitor";
  readonly needs?: Omit<Needs, "turn">;
  /** The traffic in which its fault can show, beyond the openings. It sees whatever else is sent, too. */
  readonly uses: Uses;
  /** The reason for the skip when nothing came that it applies to. */
  readonly idle?: string;
  /** Called once for each connection. */
  watch(context: MonitorContext<C>): Listeners;
}

export interface RuleChoice {
  readonly all: readonly Rule[];
  /** Those that are judged and reported. */
  readonly chosen: readonly Rule[];
  /** Whether servers on this SDK, by its package name, were measured to fail the rule. */
  readonly isKnownFault?: (sdk: string, where: { rule: string; revision: Revision }, transport: Transport) => boolean;
}

export interface LostRequest {
  readonly subject: string;
  readonly loss: Unanswered;
  /** Some are lost only beside other open ones. */
  readonly onlyBeside?: readonly Frame[];
}

/** What happened under one revision, beyond the messages. */
export interface RevisionRecord {
  /** Requests that got no reply, where no other rule answers for it. */
  readonly unanswered: readonly LostRequest[];
  /** Requests that got no reply once, and did on a fresh connection. */
  readonly intermittent: readonly LostRequest[];
  /** How each process that was in working order ended. */
  readonly endings: Ending[];
  /** Present if this revision's calls were held against those of the other era. */
  readonly eraGaps?: readonly EraGap[] | undefined;
}

interface ReviewContext<C extends Clause> extends Judge<C> {
  readonly survey: Survey;
  readonly record: RevisionRecord;
  readonly settings: RunSettings;
}

/** Judges the openings and endings, once every connection is closed. It passes, fails and skips as a probe does. */
export interface Review<C extends Clause = Clause> extends RuleInfo<C> {
  readonly kind: "review";
  readonly needs?: Pick<Needs, "transports" | "call"> & {
    /** It judges what a client without valid credentials sees, and so a server that lets nobody in as well. */
    readonly authorization?: true;
    /** It is about the revisions that `--spec` names, spoken or not, and no choice of rules leaves it out. */
    readonly named?: true;
    /** It judges nothing but the first contacts, so a recording will do. */
    readonly contacts?: true;
  };
  readonly uses?: Uses;
  check(context: ReviewContext<C>): Promise<void> | void;
}

export type Rule = Probe | Monitor | Review;

export function probe<C extends Clause, U extends Uses = NoUses>(rule: Omit<Probe<C, U>, "kind">): Probe<C> {
  return { kind: "probe", ...rule };
}

export function monitor<C extends Clause>(rule: Omit<Monitor<C>, "kind">): Monitor<C> {
  return { kind: "monitor", ...rule };
}

export function review<C extends Clause>(rule: Omit<Review<C>, "kind">): Review<C> {
  return { kind: "review", ...rule };
}

export function isAboutNamed(rule: Rule): boolean {
  return rule.kind === "review" && rule.needs?.named === true;
}

export function isAboutAuthorization(rule: Rule): boolean {
  return rule.kind === "review" && rule.needs?.authorization === true;
}

/** The rules that were not chosen, and whose traffic a chosen one judges. */
export function backgroundOf({ all, chosen }: RuleChoice): Rule[] {
  const usesAll = chosen.some((rule) => trafficBefore(rule).includes(allTraffic));
  return usesAll ? all.filter((rule) => !chosen.includes(rule) && !callsTools(rule)) : [];
}

function callsTools(rule: Rule): boolean {
  return [...(rule.kind === "probe" ? [rule] : []), ...trafficBefore(rule)].some(({ needs }) => needs?.call);
}
