import type { Client } from "./client.js";
import type { Setback } from "./connection.js";
import { describeResponse } from "./http/exchange.js";
import { Blocked, Failure, Forbidden, Missed, obstacleOf, Skip, Unanswered } from "./outcomes.js";
import type { Judge, LateVerdict } from "./rule.js";
import type { Clause } from "./clause.js";
import type { Step } from "./steps.js";

type Fail = Judge<Clause>["fail"];

/** One run of a step. What it found is held back until it is known to be the server's own doing. */
export class Attempt {
  readonly step: Step;
  readonly client: Client;
  thrown: unknown;
  lateVerdict: LateVerdict | undefined;
  /** The silences, exits and server errors that it met. */
  setbacks: Setback[] = [];

  readonly #findings: Parameters<Fail>[] = [];
  #fail: Fail = (...finding) => void this.#findings.push(finding);

  private constructor(step: Step, client: Client) {
    this.step = step;
    this.client = client;
  }

  static async of(step: Step, client: Client): Promise<Attempt> {
    const attempt = new Attempt(step, client);
    const startedAt = performance.now();
    try {
      attempt.lateVerdict = (await step.run(client, (...finding) => attempt.#fail(...finding))) ?? undefined;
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
    return (
      this.setbacks.length > 0 && (accuses || this.thrown instanceof Blocked || this.step.score?.rule.kind !== "probe")
    );
  }

  get wasForbidden(): boolean {
    return (this.loss ? obstacleOf(this.loss) : this.thrown) instanceof Forbidden;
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
    const { score } = this.step;
    const { thrown } = this;
    if (!score) {
      if (thrown && ![Blocked, Skip, Unanswered].some((kind) => thrown instanceof kind)) throw thrown;
      return;
    }
    this.#fail = score.judge.fail;
    for (const finding of this.#findings) this.#fail(...finding);
    if (thrown && !this.loss) score.absorb(thrown);
    else if (!thrown && !this.lateVerdict && score.rule.kind === "probe") score.pass();
  }
}
