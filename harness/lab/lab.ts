import type { Diagnosis } from "../../reports/report.js";
import { DEFAULT_SETTINGS, type RunSettings } from "../basics/settings.js";
import { ConnectionPool, Stopped } from "../client/pool.js";
import { runToTheEnd } from "../run/check.js";
import { conclude } from "../run/conclude.js";
import { diagnoseLimit } from "../run/diagnose.js";
import { Scheduler } from "../run/scheduler.js";
import type { Target } from "../transports/target.js";

/** A server to experiment on, with no rule to judge it. Its survey calls no tool, and reads no resource or prompt. */
export class Lab {
  readonly pool: ConnectionPool;
  readonly scheduler: Scheduler;

  readonly #target: Target;
  readonly #settings: RunSettings;

  constructor(target: Target, settings: RunSettings) {
    this.#target = target;
    this.#settings = { ...settings, read: false, calls: DEFAULT_SETTINGS.calls };
    this.pool = new ConnectionPool(target, this.#settings);
    this.scheduler = new Scheduler(this.pool, target, { all: [], chosen: [] }, this.#settings);
  }

  /** Finds what the server speaks and lists. Gives the reason if it cannot be opened. */
  async survey(): Promise<Diagnosis | undefined> {
    await this.scheduler.run();
    if (this.pool.stoppedBy) throw new Stopped();
    const { diagnosis } = await conclude(this.scheduler, this.#target, this.#settings);
    // No verdict is given here, so none can be incomplete.
    return diagnosis?.cause === "incomplete" && this.scheduler.runs.size > 0 ? undefined : diagnosis;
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
