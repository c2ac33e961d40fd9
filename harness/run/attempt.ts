import type { Client } from "../client/client.js";
import type { Setback } from "../client/connection.js";
import { describeResponse } from "../wire/http.js";
import type { Call } from "../wire/message.js";
import { Blocked, Failure, Forbidden, Missed, obstacleOf, Skip, Unanswered } from "../wire/outcomes.js";
import type { Judge, LateVerdict } from "../rules/rule.js";
import type { Clause } from "../rules/clause.js";
import type { Step } from "./steps.js";

type Fail = Judge<Clause>["fail"];

/** One run of a step. What it found is held back until it is known to be the server's own doing. */
export class Attempt {
  readonly step: Step;
  thrown: unknown;
  lateVerdict: LateVerdict | undefined;
  /** The silences, exits and server errors that it met. */
  setbacks: Setback[] = [];

  readonly #findings: Parameters<Fail>[] = [];
  #fail: Fail = (...finding) => void this.#findings.push(finding);

  private constructor(step: Step) {
    this.step = step;
  }

  static async of(step: Step, client: Client): Promise<Attempt> {
    const attempt = new Attempt(step);
    const startedAt = performance.now();
    try {
      attempt.lateVerdict = (await step.run((...finding) => attempt.#fail(...finding))) ?? undefined;
    } catch (thrown) {
      attempt.thrown = thrown;
    }
    attempt.setbacks = client.connection.setbacksSince(startedAt);
    return attempt;
  }

  get loss(): Unanswered | undefined {
    return this.thrown instanceof Unanswered ? this.thrown : undefined;
  }

  /** Whether its outcome may rest on bad luck, and so has to come about again. */
  get isInDoubt(): boolean {
    if (this.loss || this.thrown instanceof Missed || this.thrown instanceof Forbidden) return true;
    if (this.setbacks.some((setback) => setback instanceof Unanswered && setback.kind === "ended")) return true;
    const accuses = this.thrown instanceof Failure || this.#findings.length > 0 || this.lateVerdict !== undefined;
    return this.setbacks.length > 0 && (accuses || this.thrown instanceof Blocked || !this.step.probe);
  }

  /** The server went on working, but ignored something that many never answer, or turned it down with a bare 4xx. */
  get wasPassedOver(): boolean {
    const { loss, thrown, step } = this;
    const wasRefused = loss?.kind === "refused" && !loss.excuse && step.probe?.rule.failsOnSilence === true;
    return (!thrown || wasRefused) && this.setbacks.every((one) => one instanceof Unanswered && one.hurried);
  }

  get wasForbidden(): boolean {
    return (this.loss ? obstacleOf(this.loss) : this.thrown) instanceof Forbidden;
  }

  metSilenceOn(matches: (request: Call) => boolean): boolean {
    return this.setbacks.some(
      (loss) => loss instanceof Unanswered && loss.kind === "silence" && !loss.hurried && matches(loss.request),
    );
  }

  /** The same for two attempts that went wrong in the same way. */
  get signature(): string {
    const [first] = [this.loss ?? [], this.setbacks].flat();
    const subjects = this.#findings.map(([subject]) => subject);
    const what = first instanceof Unanswered ? [first.kind, first.suspect] : first && describeResponse(first);
    return JSON.stringify([this.step.name, what, subjects]);
  }

  /** Enters its findings, and any that its late verdict will have, in the score. */
  commit(): void {
    const { probe, scores } = this.step;
    const { thrown } = this;
    if (probe) this.#fail = probe.judge.fail;
    for (const finding of this.#findings) this.#fail(...finding);
    if (!thrown && !this.lateVerdict) probe?.pass();
    if (thrown && !this.loss) for (const score of scores) score.absorb(thrown);
    const isExpected = [Blocked, Skip, Failure, Unanswered].some((kind) => thrown instanceof kind);
    if (thrown && !isExpected && scores.length === 0) throw thrown;
  }
}
