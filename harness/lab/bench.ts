import type { Diagnosis } from "../../reports/report.js";
import { diagnoseLimit } from "../diagnose.js";
import type { RunSettings } from "../options.js";
import { Pool, Stopped } from "../pool.js";
import { conclude, runToTheEnd } from "../run.js";
import { Scheduler } from "../scheduler.js";
import type { Target } from "../wire.js";

/** A server to experiment on, with no rule to judge it. */
export class Bench {
  readonly pool: Pool;
  readonly scheduler: Scheduler;

  readonly #target: Target;
  readonly #settings: RunSettings;

  constructor(target: Target, settings: RunSettings) {
    this.#target = target;
    this.#settings = settings;
    this.pool = new Pool(target, settings);
    this.scheduler = new Scheduler(this.pool, target, [], settings);
  }

  /** Finds what the server speaks and lists. Gives the reason if it cannot be opened. */
  async survey(): Promise<Diagnosis | undefined> {
    await this.scheduler.run();
    if (this.pool.stoppedBy) throw new Stopped();
    const { diagnosis } = await conclude(this.scheduler, this.#target, this.#settings);
    // No verdict is given here, so none can be incomplete.
    return diagnosis?.cause === "incomplete" && this.scheduler.sessions.size > 0 ? undefined : diagnosis;
  }

  /** Leaves nothing running. Gives the work's own diagnosis, or that of a limit which cut it short. */
  async run(work: () => Promise<Diagnosis | undefined>): Promise<Diagnosis | undefined> {
    let diagnosis: Diagnosis | undefined;
    const run = async (): Promise<void> => {
      try {
        diagnosis = await work();
      } catch (thrown) {
        if (!(thrown instanceof Stopped)) throw thrown;
      }
    };
    const limit = await runToTheEnd({ run }, this.pool, this.#settings).finally(() => this.#target.stop?.());
    return limit ? diagnoseLimit(limit) : diagnosis;
  }
}
