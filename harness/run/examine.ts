import type { Report, ToolCall } from "../../reports/report.js";
import { eraOf, REVISIONS, type Revision } from "../../schemas/revisions.js";
import { canonical, dig } from "../basics/json.js";
import type { FuzzSettings, RunSettings } from "../basics/settings.js";
import { Caller, Gone, type Done, type Symptom, type Tried } from "../tools/caller.js";
import { HELD_UP_MS } from "../tools/calls.js";
import { confirmedGaps, stateOf, type Sighting } from "../tools/eras.js";
import { inputsOf } from "../tools/inputs.js";
import { minimise, report, type Suspect } from "../tools/minimise.js";
import { fieldsOf, steadyFields } from "../tools/outputs.js";
import type { Step, Trial } from "../tools/trial.js";
import type { Doubt } from "./call-run.js";
import { openCopy } from "./copy.js";
import type { RevisionRun } from "./revision-run.js";
import type { Target } from "../transports/target.js";

/** The share of an era's time that goes to looking for faults. The rest is for shrinking them. */
const EXPLORING = 2 / 3;

export interface Examined {
  readonly calls: ToolCall[];
  readonly fuzz: Report["run"]["fuzz"];
}

interface Side {
  readonly run: RevisionRun;
  readonly caller: Caller;
  readonly sightings: Map<string, Sighting>;
  /** By tool and outcome. */
  readonly generated: Map<string, ToolCall>;
}

/** What is done about the allowed tools once every revision has had its run, on one copy of the server at a time. */
export class Examination {
  readonly #sides: Side[];
  readonly #settings: RunSettings;
  /** By symptom, the least steps that showed it under any revision. */
  readonly #known = new Map<string, readonly Done[]>();
  readonly #repeats: Trial[] = [];
  #finished = true;

  constructor(runs: ReadonlyMap<Revision, RevisionRun>, target: Target, settings: RunSettings) {
    const stalled = new Map<string, "hangs" | "blocks">();
    this.#settings = settings;
    this.#sides = REVISIONS.flatMap((revision) => runs.get(revision) ?? []).map((run) => ({
      run,
      caller: new Caller(run.tools.revision, () => openCopy(run, target, settings), stalled),
      sightings: new Map(),
      generated: new Map(),
    }));
  }

  async run(): Promise<void> {
    const { fuzz } = this.#settings.calls;
    const called = this.#sides.filter(({ run }) => run.tools.trials.length > 0);
    const newest = ["legacy", "modern"].flatMap(
      (era) => called.findLast(({ caller }) => eraOf(caller.revision) === era) ?? [],
    );
    const first = called.flatMap(({ run }) => run.tools.doubts).sort((a, b) => a.at - b.at)[0];
    for (const side of called) await this.#on(side, () => this.#settleDoubts(side, first));
    const [only] = called;
    if (only && called.length === 1) await this.#on(only, () => this.#repeat(only));

    const endsAt = performance.now() + (fuzz?.timeMs ?? 0);
    for (const [index, side] of newest.entries()) {
      notePlanned(side);
      const timeMs = (endsAt - performance.now()) / (newest.length - index);
      if (fuzz) await this.#on(side, () => this.#fuzz(side, fuzz, timeMs));
    }
    const [legacy, modern] = newest;
    if (legacy && modern) await this.#on(legacy, () => compareEras(legacy, modern));
  }

  get outcome(): Examined {
    const { fuzz } = this.#settings.calls;
    const given = this.#sides.flatMap(({ run }) =>
      run.tools.trials.map((trial) => ({ trial, revision: run.tools.revision })),
    );
    const fields = new Map(
      [...given.map(({ trial }) => trial), ...this.#repeats].map((trial) => [
        trial,
        trial.result && fieldsOf(trial.result),
      ]),
    );
    const calls = given.map(({ trial, revision }): ToolCall => {
      const { step, outcome } = trial;
      const own = fields.get(trial);
      const twins = [...fields].flatMap(([other, theirs]) =>
        theirs && other !== trial && nameOf(other.step) === nameOf(step) ? [theirs] : [],
      );
      return {
        tool: step.name,
        revision,
        arguments: structuredClone(step.arguments),
        outcome,
        ...(own && { output: steadyFields(own, twins) }),
      };
    });
    return {
      calls: [...calls, ...this.#sides.flatMap(({ generated }) => [...generated.values()])],
      fuzz: fuzz && { seed: fuzz.seed, finished: this.#finished },
    };
  }

  async #on({ caller }: Side, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (thrown) {
      if (!(thrown instanceof Gone)) throw thrown;
      this.#finished = false;
    } finally {
      await caller.close();
    }
  }

  /** If the server is gone for good, the call that was lost first answers for it. */
  async #settleDoubts({ run, caller }: Side, first: Doubt | undefined): Promise<void> {
    const calls = run.tools;
    for (const { trial, earlier } of calls.doubts) {
      const { step, harm, connection } = trial;
      const [alone] = await caller
        .replay([{ step, ids: [] }], () => true)
        .catch((thrown: unknown) => {
          if (!(thrown instanceof Gone)) throw thrown;
          if (step.name === first?.trial.step.name) calls.judge(trial);
          return [];
        });
      if (!alone) continue;
      for (const symptom of alone.symptoms) symptom.report(symptom.message, symptom.exhibits);
      if (!harm || alone.trial.harm) continue;
      const history = [...earlier, step].map((each) => ({ step: each, ids: [] }));
      const among = (tried: Tried): Symptom | undefined => tried.trial.harm && aboutHarm(tried);
      const found = await minimise(caller, { history, trial, among }, Infinity, this.#known.get("harm"));
      if (found) {
        this.#known.set("harm", found.steps);
        report(found);
      } else if (!connection.http && harm.kind === "ended") calls.losses.cameAndWent(harm, connection);
      const culprit = found?.steps.at(-1)?.step;
      calls.trials = calls.trials.map((each) => {
        if (culprit && !culprit.fault && nameOf(each.step) === nameOf(culprit)) return { ...each, outcome: "crash" };
        return each === trial ? alone.trial : each;
      });
    }
  }

  /** Where no other revision made the same calls, only a second round shows which values are new each time. */
  async #repeat({ run, caller }: Side): Promise<void> {
    const steps = run.tools.trials.flatMap(({ step, result }) => (result ? { step, ids: [] } : []));
    if (steps.length > 0) this.#repeats.push(...(await caller.replay(steps, () => false)).map(({ trial }) => trial));
  }

  async #fuzz({ run, caller, sightings, generated }: Side, { seed }: FuzzSettings, timeMs: number): Promise<void> {
    const { revision } = caller;
    const startedAt = performance.now();
    const { Explorer } = await import("../tools/explorer.js");
    // A tool that does not get through one plain call would not get through a hundred.
    const calls = run.tools.trials
      .filter(
        ({ step, loss, outcome }) =>
          (!loss || outcome === "crash") && dig(step.tool, "execution", "taskSupport") !== "required",
      )
      .map(({ step }) => step);
    const fuzzed = await Promise.all(calls.map(async (call) => ({ call, inputs: await inputsOf(call) })));
    const suspects = new Map<string, Suspect & { symptom: Symptom }>();
    const progress = { phase: "", calls: 0 };
    const tell = (): void =>
      this.#settings.onProgress?.({ message: `Fuzzing ${revision}: ${progress.phase}, ${progress.calls} calls` });
    const explorer = new Explorer(caller, fuzzed, {
      seed,
      deadline: startedAt + timeMs * EXPLORING,
      phase(name) {
        progress.phase = name;
        tell();
      },
      tried({ step, trial, symptoms }, sequence) {
        if (++progress.calls % 50 === 0) tell();
        if (!step.fault) sumUp(generated, trial, revision);
        if (sequence)
          sightings.set(sequence.key, { steps: sequence.steps.map(lightly), state: stateOf(trial, revision) });
        for (const symptom of symptoms.filter((each) => !each.isKnown && !suspects.has(keyOf(each))))
          suspects.set(keyOf(symptom), {
            symptom,
            trial,
            history: [...caller.history],
            among: (tried) => likeOf(symptom, trial, tried),
          });
      },
    });
    try {
      await explorer.run();
      this.#finished &&= explorer.finished;
      for (const [key, suspect] of suspects) {
        progress.phase = `shrinking, ${suspects.size} left`;
        tell();
        const { trial, symptom } = suspect;
        const restsOnTiming = Boolean(trial.harm ?? (trial.hangs && !trial.exception)) || trial.heldUpMs > HELD_UP_MS;
        const hasTime = performance.now() < startedAt + timeMs;
        const found =
          (hasTime || restsOnTiming) && (await minimise(caller, suspect, startedAt + timeMs, this.#known.get(key)));
        suspects.delete(key);
        if (found) {
          this.#known.set(key, found.steps.map(lightly));
          report(found);
        } else if (trial.harm?.kind === "ended") run.tools.losses.cameAndWent(trial.harm, trial.connection);
        else if (!restsOnTiming || trial.exception)
          symptom.report(symptom.message, [...new Set([...trial.exhibits, ...symptom.exhibits])]);
      }
    } finally {
      // The server is gone, and what led to that cannot be tried again.
      for (const { symptom } of suspects.values()) symptom.report(symptom.message, symptom.exhibits);
    }
  }
}

/** The same for one of the user's calls under every revision. */
function nameOf({ name, turn }: Step): string {
  return canonical([name, turn]);
}

function keyOf({ rule, subject }: Symptom): string {
  return `${rule} ${subject}`;
}

function lightly({ step, ids }: Done): Done {
  return { step, ids };
}

function aboutHarm({ trial: { harm }, symptoms }: Tried): Symptom | undefined {
  return symptoms.find(({ exhibits }) => harm && exhibits.includes(harm));
}

/** A process may die under a later call than the one that killed it, so a crash counts whichever tool it names. */
function likeOf(symptom: Symptom, { harm }: Trial, tried: Tried): Symptom | undefined {
  const isCrash = harm?.kind === "ended" && tried.trial.harm?.kind === "ended";
  return tried.symptoms.find(({ rule, subject }) => rule === symptom.rule && (isCrash || subject === symptom.subject));
}

function sumUp(generated: Map<string, ToolCall>, { step, outcome }: Trial, revision: Revision): void {
  const key = canonical([step.name, outcome]);
  const sum = generated.get(key) ?? { tool: step.name, revision, arguments: structuredClone(step.arguments), outcome };
  generated.set(key, { ...sum, generated: (sum.generated ?? 0) + 1 });
}

function notePlanned({ run: { tools: calls }, sightings }: Side): void {
  for (const [index, trial] of calls.trials.entries()) {
    // A call with the user's arguments may build on those before it.
    const before = calls.trials
      .slice(0, index)
      .filter(({ step, result }) => trial.step.isGiven && step.isGiven && result);
    const steps = [...before, trial].map(({ step }) => ({ step, ids: [] }));
    sightings.set(nameOf(trial.step), { steps, state: stateOf(trial, calls.revision) });
  }
}

async function compareEras(legacy: Side, modern: Side): Promise<void> {
  const sightings = (revision: Revision): Side["sightings"] =>
    (revision === legacy.caller.revision ? legacy : modern).sightings;
  const gaps = await confirmedGaps([legacy.caller, modern.caller], sightings).finally(() => modern.caller.close());
  for (const { run, caller } of [legacy, modern]) run.tools.eraGaps = gaps.get(caller.revision);
}
