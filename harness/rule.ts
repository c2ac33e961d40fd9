import type { Transport } from "../reports/report.js";
import type { Protocol } from "../schemas/protocol.js";
import type { Revision } from "../schemas/revisions.js";
import type { Clause, RuleInfo } from "./clause.js";
import type { Client } from "./client.js";
import type { Message, Reply } from "./conversation.js";
import type { Frame } from "./frame.js";
import type { JsonObject } from "./json.js";
import type { RunSettings } from "./options.js";
import type { Exhibit, Unanswered } from "./outcomes.js";
import type { Survey } from "./survey.js";
import type { Ending } from "./wire.js";
import type { HttpExchange } from "./http/exchange.js";
import type { Secret } from "./secrets.js";

/** What a rule needs. When that is missing it is skipped with the reason; the rest steers the scheduler. */
export interface Needs {
  /** A server capability by its dotted path, such as `resources.subscribe`. */
  readonly capability?: string;
  readonly transports?: readonly Transport[];
  /** It runs the server's own code for a listed resource or prompt, which `--no-read` forbids. */
  readonly read?: true;
  /** It needs a real tool to run, which only `--call` and `--call-read-only` allow. It has the connection to itself. */
  readonly call?: true;
  /**
   * By default a rule's requests are pipelined with all the others'. `ordered` has the connection to itself.
   * `harmful` does too, comes last, and may leave the server dead or confused. `final` ends the connection for good.
   */
  readonly turn?: "ordered" | "harmful" | "final";
}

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

export interface ProbeContext<C extends Clause> extends Judge<C> {
  readonly client: Client;
  readonly settings: RunSettings;
}

/** The rest of a probe's judgement, for when that depends on the finished survey. */
export type LateVerdict = (survey: Survey) => void;

/** Sends something and judges the reply. It passes by returning, and may throw `Failure`, `Skip` or `Blocked`. */
export interface Probe<C extends Clause = Clause> extends RuleInfo<C> {
  readonly kind: "probe";
  readonly needs?: Needs;
  /** A crash or silence breaks this very rule. By default it is blocked, and `jsonrpc/request-answered` fails. */
  readonly failsOnSilence?: true;
  check(context: ProbeContext<C>): Promise<LateVerdict | void>;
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
  /** Each message to the server. */
  clientMessage?: (message: Message) => void;
}

/** Only reads traffic, one message at a time, so it judges all that a run causes and keeps little. */
export interface Monitor<C extends Clause = Clause> extends RuleInfo<C> {
  readonly kind: "monitor";
  readonly needs?: Needs;
  /** The reason for the skip when nothing came that it applies to. */
  readonly idle?: string;
  /** Causes traffic that nothing else would. */
  provoke?(client: Client): Promise<void>;
  /** Called once for each connection. */
  watch(context: MonitorContext<C>): Listeners;
}

/** They are needed only once a server has answered, so they may still be loading. */
export type Rules = readonly Rule[] | Promise<readonly Rule[]>;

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
}

interface ReviewContext<C extends Clause> extends Judge<C> {
  readonly survey: Survey;
  readonly record: RevisionRecord;
}

/** Judges the openings and endings, once every connection is closed. It passes, fails and skips as a probe does. */
export interface Review<C extends Clause = Clause> extends RuleInfo<C> {
  readonly kind: "review";
  readonly needs?: Pick<Needs, "transports">;
  check(context: ReviewContext<C>): void;
}

export type Rule = Probe | Monitor | Review;

export function probe<C extends Clause>(rule: Omit<Probe<C>, "kind">): Probe<C> {
  return { kind: "probe", ...rule };
}

export function monitor<C extends Clause>(rule: Omit<Monitor<C>, "kind">): Monitor<C> {
  return { kind: "monitor", ...rule };
}

export function review<C extends Clause>(rule: Omit<Review<C>, "kind">): Review<C> {
  return { kind: "review", ...rule };
}
