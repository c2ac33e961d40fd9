import { wordsOf } from "../../schemas/examples.js";
import type { Revision } from "../../schemas/revisions.js";
import { mapValues } from "../basics/json.js";
import type { Client } from "../client/client.js";
import { readList } from "../client/lists.js";
import { keepUnanswered, type Exhibit } from "../wire/outcomes.js";
import { changesTools, HELD_UP_MS, LEAST_SILENCE_MS } from "./calls.js";
import { idsIn, Renaming, type Id } from "./ids.js";
import { partsOf } from "./outputs.js";
import { tryCall, type Patience, type CallStep, type Trial } from "./trial.js";

/** A monitor's finding that is not yet in the report. */
export interface Symptom {
  readonly rule: string;
  readonly subject: string;
  readonly message: string;
  readonly exhibits: readonly Exhibit[];
  /** Whether the report already has its like. */
  readonly isKnown: boolean;
  report(message: string, exhibits: readonly Exhibit[]): void;
}

/** A copy of the server that has no other beside it, with the monitors of its revision. */
export interface ServerCopy {
  readonly client: Client;
  /** Shows the monitors a trial, and gives what they have found since the last. */
  judge(trial?: Trial): Promise<Symptom[]>;
}

/** A step as it is remembered, without what the server sent. */
export interface PastStep {
  readonly step: CallStep;
  readonly ids: readonly Id[];
}

export interface TriedStep extends PastStep {
  readonly trial: Trial;
  readonly symptoms: readonly Symptom[];
}

/** The server cannot be had again. */
export class ServerGone extends Error {}

const MS = { hurried: 1500, linger: 300 } as const;
/** Some argument asked for more than is worth reading, such as progress on a billion steps. */
const MOST_FRAMES_A_CALL = 2000;
const VERY_LARGE = 1e6;
const WAITS = /\b(?:sleep|wait|delay|timeout|duration|interval|pause|seconds|secs|ms|millis|milliseconds)\b/;

/** Whether a call raises a number that says how long the tool should take. */
export function asksToWait({ name, arguments: args, generated }: CallStep): boolean {
  const raised = Object.entries(args).filter(([, value]) => typeof value === "number" && value > 1);
  return generated === true && raised.some(([key]) => WAITS.test(wordsOf(`${name} ${key}`)));
}

/** The ids that a step took from earlier results. */
export function takenBy({ step }: PastStep): string[] {
  return (step.takes ?? []).flatMap((name) => step.arguments[name]).map(String);
}

/** Makes calls under one revision, one at a time and on one copy at a time, which it replaces when it has to. */
export class Caller {
  readonly revision: Revision;
  /** On the present copy. */
  history: PastStep[] = [];

  readonly #open: () => Promise<ServerCopy | undefined>;
  /** The tools that have had a full timeout for nothing. The next time they get less. */
  readonly #stalled: Map<string, "hangs" | "blocks">;
  readonly #slowestMs = new Map<string, number>();
  #copy: ServerCopy | undefined;
  #frames = 0;

  constructor(
    revision: Revision,
    open: () => Promise<ServerCopy | undefined>,
    stalled: Map<string, "hangs" | "blocks">,
  ) {
    this.revision = revision;
    this.#open = open;
    this.#stalled = stalled;
  }

  /** @throws {Gone} */
  async try(step: CallStep, lingerMs = 0): Promise<TriedStep> {
    if (this.#copy?.client.connection.endedBecause) await this.close();
    const copy = (this.#copy ??= await this.#launch());
    const startedAt = performance.now();
    this.#frames = 0;
    const patience = { ...this.#patienceFor(step, copy.client), lingerMs };
    let trial = await tryCall(copy.client, step, patience);
    // The first use of something is often slow, so only a second counts.
    if (trial.heldUpMs > HELD_UP_MS && step.generated && trial.answered && !trial.harm) {
      const again = await tryCall(copy.client, step, patience);
      trial = (again.loss ?? again.harm) ? again : { ...trial, heldUpMs: again.heldUpMs };
    }
    const { name } = step;
    if (trial.answered)
      this.#slowestMs.set(name, Math.max(this.#slowestMs.get(name) ?? 0, performance.now() - startedAt));
    if (trial.harm?.kind === "silence") this.#stalled.set(name, "blocks");
    else if (trial.hangs && !trial.exception && !this.#stalled.has(name)) this.#stalled.set(name, "hangs");

    const done = { step, ids: trial.result ? idsIn(trial.result, step.arguments) : [] };
    this.history.push(done);
    const symptoms = await copy.judge(trial);
    if (trial.answered?.during.some(changesTools)) await readList(copy.client, "tools").catch(keepUnanswered);
    // What was given up may still be at work.
    if (trial.harm ?? trial.loss?.kind === "silence") copy.client.connection.destroy();
    return { ...done, trial, symptoms };
  }

  /** Makes the steps again with the ids that the server gives this time, until one shows what is looked for. */
  async replay(
    steps: readonly PastStep[],
    shows: (tried: TriedStep) => boolean,
    { fresh = true, linger = false } = {},
  ): Promise<TriedStep[]> {
    if (fresh) await this.close();
    const renaming = new Renaming();
    const replayed: TriedStep[] = [];
    for (const [index, { step, ids }] of steps.entries()) {
      const args = mapValues(step.arguments, (value, key) =>
        step.takes?.includes(key) ? renaming.apply(value) : value,
      );
      const tried = await this.try({ ...step, arguments: args }, linger && index === steps.length - 1 ? MS.linger : 0);
      renaming.note(ids, tried.ids);
      replayed.push(tried);
      if (shows(tried)) break;
    }
    return replayed;
  }

  /** Gives a tool its full time again. */
  bePatientWith({ name }: CallStep): void {
    this.#stalled.delete(name);
  }

  async close(): Promise<void> {
    const copy = this.#copy;
    this.#copy = undefined;
    await copy?.client.connection.close();
  }

  async #launch(): Promise<ServerCopy> {
    const copy = await this.#open();
    if (!copy) throw new ServerGone();
    const { client } = copy;
    client.connection.isExpendable = true;
    this.history = [];
    this.#frames = 0;
    // Monitors hold a result to the tool as this connection listed it.
    await readList(client, "tools").catch(keepUnanswered);
    // What a launch alone shows is known from the revision's own run.
    await copy.judge();
    client.connection.observe(() => {
      if (++this.#frames === MOST_FRAMES_A_CALL) client.connection.giveUp();
    });
    return copy;
  }

  #patienceFor(step: CallStep, { connection: { timeoutMs } }: Client): Patience {
    const short = Math.min(timeoutMs, Math.max(MS.hurried, 3 * (this.#slowestMs.get(step.name) ?? 0)));
    if (asksToWait(step)) return { replyMs: Math.min(timeoutMs, MS.hurried), silenceMs: 0, isHurried: true };
    const stalled = this.#stalled.get(step.name);
    // Work on a very large number can fill the memory, so it is not left to run for long.
    const isHurried = partsOf({ structuredContent: step.arguments }).some(
      ({ value }) => step.generated && typeof value === "number" && Math.abs(value) >= VERY_LARGE,
    );
    const replyMs = (stalled ?? isHurried) ? short : timeoutMs;
    if (stalled === "blocks") return { replyMs, silenceMs: MS.linger, isHurried: true };
    return { replyMs, silenceMs: Math.max(step.generated ? short : timeoutMs, LEAST_SILENCE_MS - replyMs), isHurried };
  }
}
