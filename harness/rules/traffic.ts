import type { Transport } from "../../reports/report.js";
import type { CallOutcome } from "../tools/calls.js";
import type { CallStep, Trial } from "../tools/trial.js";
import type { Client } from "../client/client.js";
import type { RunSettings } from "../basics/settings.js";

/** What a rule needs. When that is missing it is skipped with the reason; the rest steers the scheduler. */
export interface Needs {
  /** A server capability by its dotted path, such as `resources.subscribe`. */
  readonly capability?: string;
  readonly transports?: readonly Transport[];
  /** It runs the server's own code for a listed resource or prompt, which `--no-read` forbids. */
  readonly read?: true;
  /** It needs a real tool to run, which only `--call` and `--call-read-only` allow. It has the connection to itself. */
  readonly call?: true;
  /** It judges views in a browser, which only `--render` starts. */
  readonly render?: true;
  /**
   * By default its requests are pipelined with all the others'. `ordered` has the connection to itself.
   * `harmful` does too, comes last, and may leave the server dead or confused. `final` ends the connection for good.
   * `afterCalls` is `ordered`, but waits for the calls that the user allowed.
   */
  readonly turn?: "ordered" | "afterCalls" | "harmful" | "final";
}

/** What all that sends has at hand. */
export interface SendContext {
  readonly client: Client;
  readonly settings: RunSettings;
  /** How the calls that the user allowed went under this revision. It is complete for whatever needs a call. */
  readonly calls: readonly CallOutcome[];
  /**
   * For variants whose fate hardly depends on the revision. Over HTTP, where requests are dear, only the newest
   * revision of an era tries them all, and the others the first `count`, unless their findings differ.
   */
  readonly someOf: <T>(variants: readonly T[], count?: number) => T[];
  /** Makes a further call of an allowed tool, which the monitors of trials judge. */
  readonly tryCall: (step: CallStep) => Promise<Trial>;
  /** False over HTTP with more revisions than this, by default three: the limit on requests rules out every pairing. */
  readonly hasRoom: (mostRevisions?: number) => boolean;
  /** Has the report say that time ran out before `count` of the `total` items, which `what` names, were tried. */
  readonly leaveOut: (what: string, count: number, total: number) => void;
  /** Ends the client's connection and gives it a new one, which on stdio is a new process. */
  readonly startAfresh: () => Promise<void>;
}

/** Requests that run once under each revision, if any chosen rule uses them, and what came of them. */
export interface Traffic<T = unknown> {
  /** Reads on after "Missed", as in "the contents of the prompts". */
  readonly name: string;
  /** These only steer the scheduler: `run` itself holds back where there is nothing that it may send. */
  readonly needs?: Pick<Needs, "turn" | "read" | "call">;
  readonly uses?: Uses;
  run(context: SendContext): Promise<T> | T;
}

/** Traffic runs before its user, who is given its value. Behind a function it runs only if the user calls that. */
export type Uses = Readonly<Record<string, Traffic | ((key: never) => Traffic)>>;

export type Given<U extends Uses> = {
  readonly [K in keyof U]: U[K] extends (...key: infer Key) => Traffic<infer T>
    ? (...key: Key) => Promise<T>
    : U[K] extends Traffic<infer T>
      ? T
      : never;
};

export type NoUses = Record<never, never>;

export function traffic<T, U extends Uses = NoUses>(
  definition: Pick<Traffic, "name" | "needs"> & { uses?: U; run(context: SendContext & Given<U>): Promise<T> | T },
): Traffic<T> {
  return definition;
}

/** One piece of traffic for each key, such as an id or a kind of list. */
export function trafficFor<Key, T>(define: (key: Key) => Traffic<T>): (key: Key) => Traffic<T> {
  const defined = new Map<Key, Traffic<T>>();
  return (key) => {
    const piece = defined.get(key) ?? define(key);
    defined.set(key, piece);
    return piece;
  };
}

/** For a rule that any message can break. Whatever another rule would send is then sent, real tool calls apart. */
export const allTraffic = traffic({ name: "all traffic", run() {} });

/** The traffic that runs before a user, with what that builds on first. */
export function trafficBefore({ uses = {} }: { readonly uses?: Uses }): Traffic[] {
  return Object.values(uses).flatMap((use) => (typeof use === "function" ? [] : [...trafficBefore(use), use]));
}
