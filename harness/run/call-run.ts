import { eraOf, type Revision } from "../../schemas/revisions.js";
import { dig } from "../basics/json.js";
import type { Client } from "../client/client.js";
import type { Connection } from "../client/connection.js";
import { readList } from "../client/lists.js";
import {
  askedForInput,
  callTool,
  changesTools,
  isReadOnly,
  LEAST_SILENCE_MS,
  mayRepeat,
  type CallOutcome,
  type PlannedCall,
} from "../tools/calls.js";
import type { EraGap } from "../tools/eras.js";
import type { CallStep, Trial } from "../tools/trial.js";
import { META } from "../wire/names.js";
import { Blocked, Missed } from "../wire/outcomes.js";
import type { Losses } from "./losses.js";

/** A call that went wrong in a way for which another call, or another connection, may be to blame. */
export interface Doubt {
  readonly trial: Trial;
  /** The calls before it on its connection. */
  readonly earlier: readonly CallStep[];
  /** What it saw may have come from a call on another connection. */
  readonly isShared: boolean;
  readonly at: number;
}

/** Makes the calls that the user allowed under one revision, and keeps what came of them. */
export class CallRun {
  readonly revision: Revision;
  /** Those that were answered, for probes to build on. */
  readonly answered: CallOutcome[] = [];
  trials: Trial[] = [];
  readonly doubts: Doubt[] = [];
  /** Set once the calls have been held against those of the other era. */
  eraGaps: EraGap[] | undefined;

  /** Shows a trial to the monitors. */
  readonly judge: (trial: Trial) => void;
  readonly losses: Losses;

  readonly #client: Client;
  readonly #server: { readonly retires: boolean };
  readonly #made = new WeakMap<Connection, CallStep[]>();
  #mayHaveChanged = false;

  constructor(client: Client, judge: (trial: Trial) => void, server: { readonly retires: boolean }, losses: Losses) {
    this.revision = client.revision;
    this.#client = client;
    this.judge = judge;
    this.losses = losses;
    this.#server = server;
  }

  async run(call: PlannedCall): Promise<void> {
    const client = this.#client;
    await this.#list();
    const { answered, harm } = await this.try(call, true);
    if (!answered || harm || eraOf(this.revision) !== "modern" || !askedForInput(answered)) return;
    await callTool(client, call, { params: { _meta: { [META.clientCapabilities]: {} } } });
  }

  /** A second, plainer round shows what a call leaves behind: its token, its log level, the ids of its requests. */
  async runAgain(): Promise<void> {
    for (const { answered: first, harm, exception } of this.trials) {
      if (!first || harm || exception || !mayRepeat(first)) continue;
      await this.#list();
      const stop = this.#client.connection.observe(({ place, value }) => {
        if (place && dig(value, "method") === "tools/call") place.follows = first.replies[0]?.request.frame;
      });
      await this.try({ ...first.call, expect: undefined, meta: { progressToken: undefined } }).finally(stop);
    }
  }

  /** Monitors hold a result to the tool as this connection last listed it, and an earlier call may have changed that. */
  async #list(): Promise<void> {
    const client = this.#client;
    if (!this.#made.has(client.connection) || this.#mayHaveChanged) await readList(client, "tools");
    this.#mayHaveChanged = false;
  }

  /** Makes a call for the monitors of trials to judge. It throws what no rule about tools answers for. */
  readonly try = async (step: CallStep, isUsers = false): Promise<Trial> => {
    const { connection } = this.#client;
    const { tryCall } = await import("../tools/trial.js");
    const { timeoutMs } = connection;
    const trial = await tryCall(this.#client, step, {
      replyMs: timeoutMs,
      silenceMs: Math.max(timeoutMs, LEAST_SILENCE_MS - timeoutMs),
    });
    const { answered, harm, loss, exception } = trial;
    const made = this.#made.get(connection) ?? [];
    this.#made.set(connection, [...made, step]);
    // The search for the call to blame repeats these, and a spare call of one tool must not make another write.
    const earlier = !isUsers && isReadOnly(step) ? made.filter(isReadOnly) : made;
    if (harm?.orderly && this.#server.retires) throw harm;
    this.#mayHaveChanged ||= answered?.during.some(changesTools) ?? false;
    if (isUsers) this.trials.push(trial);
    if (isUsers && answered) this.answered.push(answered);
    if (loss && !harm && loss.kind !== "silence") throw loss;

    // Over HTTP all connections share one process, and its log.
    const isShared = connection.http !== undefined && connection.hadCompany && (harm ?? exception?.trace[0]);
    const mayBeInnocent = harm?.kind === "ended" && (earlier.length > 0 || harm.signalled);
    const hasCauses = !isUsers || earlier.some((other) => !isReadOnly(other));
    const mayBuildOnOthers = exception && !harm && trial.isValid && hasCauses;
    const isInDoubt = Boolean(isShared) || mayBeInnocent || mayBuildOnOthers;
    if (isInDoubt) this.doubts.push({ trial, earlier, isShared: Boolean(isShared), at: performance.now() });
    if (!isInDoubt) this.judge(trial);
    else if (!harm) this.judge({ ...trial, exception: undefined, hangs: false });
    if (harm?.kind === "silence") connection.destroy();
    if (!loss) return trial;
    throw (harm ?? exception) ? new Blocked("a tool broke down") : new Missed("a tool did not finish within --timeout");
  };
}
