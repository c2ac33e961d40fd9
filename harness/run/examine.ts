import type { Report, ToolCall } from "../../reports/report.js";
import { eraOf, REVISIONS, type Revision } from "../../schemas/revisions.js";
import { canonical } from "../basics/json.js";
import type { RunSettings } from "../basics/settings.js";
import { Caller, ServerGone, type PastStep, type Symptom, type TriedStep } from "../tools/caller.js";
import { confirmedGaps, stateOf } from "../tools/eras.js";
import { minimise, report } from "../tools/minimise.js";
import { fieldsOf, steadyFields } from "../tools/outputs.js";
import type { CallStep, Trial } from "../tools/trial.js";
import type { Target } from "../transports/target.js";
import type { Doubt } from "./call-run.js";
import { openCopy } from "./server-copy.js";
import type { RevisionRun } from "./revision-run.js";
import type { ExaminedRun } from "./examined-run.js";

export interface ExaminationOutcome {
  readonly calls: ToolCall[];
  readonly fuzz: Report["run"]["fuzz"];
}

/** What is done about the allowed tools once every revision has had its run, on one copy of the server at a time. */
export class Examination {
  readonly #all: ExaminedRun[];
  readonly #settings: RunSettings;
  /** By symptom, the least steps that showed it under any revision. */
  readonly #known = new Map<string, readonly PastStep[]>();
  /** The faults that one call was seen to cause by itself. */
  readonly #standAlone = new Set<string>();
  readonly #repeats: Trial[] = [];
  #finished = true;

  constructor(runs: ReadonlyMap<Revision, RevisionRun>, target: Target, settings: RunSettings) {
    const stalled = new Map<string, "hangs" | "blocks">();
    this.#settings = settings;
    this.#all = REVISIONS.flatMap((revision) => runs.get(revision) ?? []).map((run) => ({
      run,
      caller: new Caller(run.tools.revision, () => openCopy(run, target, settings), stalled),
      sightings: new Map(),
      generated: new Map(),
    }));
  }

  async run(): Promise<void> {
    const { fuzz } = this.#settings.calls;
    const called = this.#all.filter(({ run }) => run.tools.trials.length > 0);
    const newest = ["legacy", "modern"].flatMap(
      (era) => called.findLast(({ caller }) => eraOf(caller.revision) === era) ?? [],
    );
    const first = called
      .flatMap(({ run }) => run.tools.doubts)
      .filter(({ trial }) => trial.harm)
      .sort((a, b) => a.at - b.at)[0];
    for (const examined of called)
      for (const doubt of examined.run.tools.doubts)
        await this.#on(examined, () => this.#settle(examined, doubt, first));
    const [only] = called;
    if (only && called.length === 1) await this.#on(only, () => this.#repeat(only));

    const endsAt = performance.now() + (fuzz?.timeMs ?? 0);
    for (const [index, examined] of newest.entries()) {
      notePlanned(examined);
      const timeMs = (endsAt - performance.now()) / (newest.length - index);
      if (!fuzz) continue;
      const { Fuzzing } = await import("./fuzzing.js");
      const fuzzing = new Fuzzing(examined, this.#known, this.#settings.onProgress);
      await this.#on(
        examined,
        async () => void (this.#finished = (await fuzzing.run({ ...fuzz, timeMs })) && this.#finished),
      );
    }
    const [legacy, modern] = newest;
    if (legacy && modern) await this.#on(legacy, () => compareEras(legacy, modern));
  }

  get outcome(): ExaminationOutcome {
    const { fuzz } = this.#settings.calls;
    const given = this.#all.flatMap(({ run }) =>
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
      calls: [...calls, ...this.#all.flatMap(({ generated }) => [...generated.values()])],
      fuzz: fuzz && { seed: fuzz.seed, finished: this.#finished },
    };
  }

  async #on({ caller }: ExaminedRun, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (thrown) {
      if (!(thrown instanceof ServerGone)) throw thrown;
      this.#finished = false;
    } finally {
      await caller.close();
    }
  }

  /** Finds the calls that are to blame. If the server is gone for good, the one that was lost first answers for it. */
  async #settle({ run: { tools: calls }, caller }: ExaminedRun, doubt: Doubt, first: Doubt | undefined): Promise<void> {
    const { trial, earlier, isShared } = doubt;
    const { step, harm, exception, connection } = trial;
    const key = canonical([nameOf(step), step.fault, harm?.kind ?? exception?.kind]);
    // A real call is made again only where another could be to blame.
    const hasRivals =
      earlier.length > 0 ||
      this.#all.some(({ run }) => run.tools.trials.some((other) => nameOf(other.step) !== nameOf(step)));
    if (!hasRivals || this.#standAlone.has(key)) return calls.judge(trial);
    // An expectation holds only after all the calls before it.
    const history = [...earlier, step].map((each) => ({ step: { ...each, expect: undefined }, ids: [] }));
    const [alone] = await caller
      .replay(history.slice(-1), () => true)
      .catch((thrown: unknown) => {
        if (thrown instanceof ServerGone && (!harm || step.name === first?.trial.step.name)) calls.judge(trial);
        throw thrown;
      });
    if (!alone) return;
    const among = ({ trial: again, symptoms }: TriedStep): Symptom | undefined =>
      symptoms.find(({ subject, exhibits }) =>
        harm
          ? again.harm && exhibits.includes(again.harm)
          : again.step.name === step.name && subject.endsWith(`(${exception?.kind})`),
      );
    for (const symptom of alone.symptoms) symptom.report(symptom.message, symptom.exhibits);
    if (harm ? alone.trial.harm : alone.trial.exception) return void this.#standAlone.add(key);

    const found =
      earlier.length > 0 && (await minimise(caller, { history, trial, among }, Infinity, this.#known.get(key)));
    if (found) {
      this.#known.set(key, found.steps);
      report(found);
    } else if (!isShared) {
      if (harm) calls.losses.cameAndWent(harm, connection);
      else calls.judge(trial);
    }
    if (!harm) return;
    const culprit = found ? found.steps.at(-1)?.step : undefined;
    calls.trials = calls.trials.map((each) => {
      if (culprit && !culprit.fault && nameOf(each.step) === nameOf(culprit)) return { ...each, outcome: "crash" };
      return each === trial ? alone.trial : each;
    });
  }

  /** Where no other revision made the same calls, only a second round shows which values are new each time. */
  async #repeat({ run, caller }: ExaminedRun): Promise<void> {
    const steps = run.tools.trials.flatMap(({ step, result }) => (result ? { step, ids: [] } : []));
    if (steps.length > 0) this.#repeats.push(...(await caller.replay(steps, () => false)).map(({ trial }) => trial));
  }
}

/** The same for one of the user's calls under every revision. */
function nameOf({ name, turn }: CallStep): string {
  return canonical([name, turn]);
}

function notePlanned({ run: { tools: calls }, sightings }: ExaminedRun): void {
  for (const [index, trial] of calls.trials.entries()) {
    // A call with the user's arguments may build on those before it.
    const before = calls.trials
      .slice(0, index)
      .filter(({ step, result }) => trial.step.isGiven && step.isGiven && result);
    const steps = [...before, trial].map(({ step }) => ({ step, ids: [] }));
    sightings.set(nameOf(trial.step), { steps, state: stateOf(trial) });
  }
}

async function compareEras(legacy: ExaminedRun, modern: ExaminedRun): Promise<void> {
  const sightings = (revision: Revision): ExaminedRun["sightings"] =>
    (revision === legacy.caller.revision ? legacy : modern).sightings;
  const gaps = await confirmedGaps([legacy.caller, modern.caller], sightings).finally(() => modern.caller.close());
  for (const { run, caller } of [legacy, modern]) run.tools.eraGaps = gaps.get(caller.revision);
}
