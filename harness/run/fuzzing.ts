import { canonical } from "../basics/json.js";
import type { FuzzSettings, RunSettings } from "../basics/settings.js";
import type { PastStep, Symptom, TriedStep } from "../tools/caller.js";
import { HELD_UP_MS } from "../tools/calls.js";
import { stateOf } from "../tools/eras.js";
import { Explorer, type Exploration } from "../tools/explorer.js";
import { inputsOf } from "../tools/inputs.js";
import { minimise, report, type Suspect } from "../tools/minimise.js";
import type { Trial } from "../tools/trial.js";
import type { ExaminedRun } from "./examined-run.js";

/** The shares of the time for looking for faults, and for shrinking any one of them. */
const SHARE = { exploring: 2 / 3, leastShrinking: 1 / 10 } as const;
const CALLS_BETWEEN_PROGRESS = 50;

/** `--fuzz` under one revision: it gathers the first sight of each fault, then shrinks them into the report. */
export class Fuzzing {
  readonly #examined: ExaminedRun;
  readonly #known: Map<string, readonly PastStep[]>;
  readonly #onProgress: RunSettings["onProgress"];
  readonly #suspects = new Map<string, Suspect & { readonly symptom: Symptom }>();
  #phase = "";
  #calls = 0;

  constructor(examined: ExaminedRun, known: Map<string, readonly PastStep[]>, onProgress: RunSettings["onProgress"]) {
    this.#examined = examined;
    this.#known = known;
    this.#onProgress = onProgress;
  }

  /** Whether it got through all its calls. */
  async run({ seed, timeMs }: FuzzSettings): Promise<boolean> {
    const startedAt = performance.now();
    // A tool that does not get through one plain call would not get through a hundred.
    const calls = this.#examined.run.tools.trials
      .filter(({ loss, outcome }) => !loss || outcome === "crash")
      .flatMap(({ step }) => (step.taskSupport === "required" ? [] : step));
    const fuzzed = await Promise.all(calls.map(async (call) => ({ call, inputs: await inputsOf(call) })));
    const deadline = startedAt + timeMs * SHARE.exploring;
    const explorer = new Explorer(this.#examined.caller, fuzzed, {
      seed,
      deadline,
      phase: this.#tell,
      tried: this.#note,
    });
    try {
      await explorer.run();
      const cheapestFirst = [...this.#suspects].sort(
        ([, a], [, b]) => Number(restsOnTime(a.trial)) - Number(restsOnTime(b.trial)),
      );
      for (const [key, suspect] of cheapestFirst) {
        this.#tell(`shrinking, ${this.#suspects.size} to go`);
        const now = performance.now();
        const isOverdue = now > startedAt + 1.5 * timeMs;
        await this.#settle(
          key,
          suspect,
          isOverdue ? 0 : Math.max(startedAt + timeMs, now + timeMs * SHARE.leastShrinking),
        );
        this.#suspects.delete(key);
      }
      return explorer.finished;
    } finally {
      // Any are left only if the server is gone, so that nothing can be tried again.
      for (const { symptom } of this.#suspects.values()) symptom.report(symptom.message, symptom.exhibits);
    }
  }

  async #settle(key: string, suspect: Suspect & { readonly symptom: Symptom }, deadline: number): Promise<void> {
    const { caller, run } = this.#examined;
    const { trial, symptom } = suspect;
    const needsProof = trial.harm !== undefined || restsOnTime(trial);
    const found = (deadline > 0 || needsProof) && (await minimise(caller, suspect, deadline, this.#known.get(key)));
    if (found) {
      this.#known.set(key, found.steps.map(lightly));
      report(found);
    } else if (trial.harm?.kind === "ended") run.tools.losses.cameAndWent(trial.harm, trial.connection);
    else if (!needsProof || trial.exception)
      symptom.report(symptom.message, [...new Set([...trial.exhibits, ...symptom.exhibits])]);
  }

  readonly #tell = (phase = this.#phase): void => {
    this.#phase = phase;
    this.#onProgress?.({ message: `Fuzzing ${this.#examined.caller.revision}: ${phase}, ${this.#calls} calls` });
  };

  readonly #note: Exploration["tried"] = ({ step, trial, symptoms }, sequence) => {
    const { caller, sightings } = this.#examined;
    if (++this.#calls % CALLS_BETWEEN_PROGRESS === 0) this.#tell();
    if (!step.fault) this.#sumUp(trial);
    if (sequence) sightings.set(sequence.key, { steps: sequence.steps.map(lightly), state: stateOf(trial) });
    for (const symptom of symptoms) {
      const key = `${symptom.rule} ${symptom.subject}`;
      if (symptom.isKnown || this.#suspects.has(key)) continue;
      this.#suspects.set(key, {
        symptom,
        trial,
        history: [...caller.history],
        among: (tried) => likeOf(symptom, trial, tried),
      });
    }
  };

  #sumUp({ step, outcome }: Trial): void {
    const { generated, caller } = this.#examined;
    const key = canonical([step.name, outcome]);
    const sum = generated.get(key) ?? {
      tool: step.name,
      revision: caller.revision,
      arguments: structuredClone(step.arguments),
      outcome,
    };
    generated.set(key, { ...sum, generated: (sum.generated ?? 0) + 1 });
  }
}

function restsOnTime({ outcome, exception, heldUpMs }: Trial): boolean {
  return (outcome === "timeout" && !exception) || heldUpMs > HELD_UP_MS;
}

function lightly({ step, ids }: PastStep): PastStep {
  return { step, ids };
}

/** A process may die under a later call than the one that killed it, so a crash counts whichever tool it names. */
function likeOf(symptom: Symptom, { harm }: Trial, tried: TriedStep): Symptom | undefined {
  const isCrash = harm?.kind === "ended" && tried.trial.harm?.kind === "ended";
  return tried.symptoms.find(({ rule, subject }) => rule === symptom.rule && (isCrash || subject === symptom.subject));
}
