import { FORMAT_VERSION, type Diagnosis, type Report, type Result } from "../../reports/report.js";
import type { Protocol } from "../../schemas/protocol.js";
import { REVISIONS, type Revision } from "../../schemas/revisions.js";
import { LimitExceeded } from "../basics/limits.js";
import { NAME, VERSION } from "../basics/version.js";
import { Shell } from "../reproduce/shell.js";
import { isAboutNamed, type Rule } from "../rules/rule.js";
import { diagnoseLimit } from "../run/diagnose.js";
import { diagnoseGaps, gapInList, type Gap } from "../run/incomplete.js";
import { runReviews } from "../run/reviews.js";
import { Scorecard } from "../run/scorecard.js";
import { allSecrets } from "../secrets/index.js";
import { Skip } from "../wire/outcomes.js";
import { diagnoseLaunch } from "./diagnose.js";
import { BadTrace, type TraceEntry } from "./format.js";
import type { RunSettings } from "../basics/settings.js";
import type { Reproducer } from "../reproduce/index.js";
import type { Amend } from "../run/check.js";
import { RecordedLaunch } from "./launch.js";
import { readTrace } from "./reader.js";
import { Recording } from "./recording.js";

/** Runs the monitors over a recording. @throws {BadTrace} */
export async function judgeTrace(
  path: string,
  rules: readonly Rule[],
  settings: RunSettings,
  amend: Amend,
): Promise<Report> {
  const startedAt = performance.now();
  const applicable = rules.filter((rule) => !isAboutNamed(rule));
  const run = new TraceRun(path, applicable);
  for await (const entry of readTrace(path, settings.signal)) await run.take(entry);
  await run.finish(settings);
  const { recording, diagnosis } = run;
  const report: Report = {
    formatVersion: FORMAT_VERSION,
    checker: { name: NAME, version: VERSION },
    target: path,
    server: recording.server(),
    client: recording.client(),
    judged: recording.survey.revisions,
    results: REVISIONS.flatMap((revision) => run.resultsUnder(revision)),
    ...(diagnosis && { diagnosis }),
    run: { durationMs: Math.round(performance.now() - startedAt), launches: 0 },
  };
  return amend(report, recording.survey);
}

/** Sorts a trace's entries into launches, which may overlap. */
class TraceRun {
  readonly recording = new Recording();

  readonly #target = { transport: "stdio", secrets: allSecrets([]) } as const;
  readonly #path: string;
  readonly #rules: readonly Rule[];
  readonly #cards = new Map<Revision, Scorecard>();
  readonly #running = new Map<string, { launch: RecordedLaunch; line: number }>();
  readonly #gaps: Gap[] = [];
  #limit: Diagnosis | undefined;
  #unopened: Diagnosis | undefined;

  constructor(path: string, rules: readonly Rule[]) {
    this.#path = path;
    this.#rules = rules;
  }

  get diagnosis(): Diagnosis | undefined {
    const revision = this.recording.survey.revisions.at(-1);
    if (this.#limit || !revision) return this.#limit ?? this.#unopened;
    const lists = [...this.recording.unreadLists].flatMap(([kind, why]) => gapInList(kind, why, revision, this.#rules));
    return diagnoseGaps([...this.#gaps, ...lists]);
  }

  async take(entry: TraceEntry): Promise<void> {
    const { line } = entry;
    if (entry.kind === "cut-off")
      return void this.recording.observations.push(`Line ${line} was cut off, and is left out.`);
    if (entry.kind === "start") {
      await this.#end(entry.launch);
      const launch = new RecordedLaunch(this.recording, (protocol) => this.#cardFor(protocol));
      return void this.#running.set(entry.launch, { launch, line });
    }
    const launch = this.#running.get(entry.launch)?.launch;
    if (!launch) return;
    if (entry.kind === "closed") return launch.close(entry.from);
    if (entry.kind === "exit") {
      launch.exit = entry.exit;
      return this.#end(entry.launch);
    }
    try {
      await launch.push(entry.from, entry.bytes, line);
    } catch (error) {
      if (!(error instanceof LimitExceeded)) throw error;
      if (entry.from === "client")
        throw new BadTrace(`cannot be judged: on line ${line} the client's message gets too long or too deep.`);
      this.#limit = diagnoseLimit(error);
      this.#running.delete(entry.launch);
    }
  }

  /** Ends the launches that are still open, and runs the reviews that a recording has the facts for. */
  async finish(settings: RunSettings): Promise<void> {
    for (const id of this.#running.keys()) await this.#end(id);
    this.recording.lineJudged = 0;
    const reviews = [...this.#cards.values()].flatMap((card) => card.of("review"));
    await runReviews(
      reviews.filter(({ rule }) => rule.needs?.contacts),
      this.recording.survey,
      settings,
    );
  }

  resultsUnder(revision: Revision): Result[] {
    const results = (this.#cards.get(revision)?.scores ?? []).map((score) => {
      if (score.rule.kind !== "monitor")
        score.absorb(new Skip("a recording cannot show this; it needs the running server"));
      return score.result();
    });
    return this.recording.survey.revisions.includes(revision)
      ? results
      : results.filter(({ status }) => status === "fail");
  }

  #cardFor(protocol: Protocol): Scorecard {
    const showLine: Reproducer = (exhibits) =>
      `sed -n ${this.recording.lineOf(exhibits)}p < ${new Shell([]).word(this.#path)}`;
    const card =
      this.#cards.get(protocol.revision) ??
      new Scorecard({ all: this.#rules, chosen: this.#rules }, protocol, this.#target, showLine);
    this.#cards.set(protocol.revision, card);
    return card;
  }

  async #end(id: string): Promise<void> {
    const running = this.#running.get(id);
    if (!running) return;
    this.#running.delete(id);
    const { launch, line } = running;
    const unanswered = await launch.finish();
    const note = (text: string): void => void this.recording.observations.push(`The launch at line ${line} ${text}`);
    if (!launch.negotiation.revision) {
      this.#unopened = diagnoseLaunch(launch);
      return note(`agreed on no revision. ${this.#unopened.message}`);
    }
    if (launch.exit?.code) note(`ended with status ${launch.exit.code}.`);
    if (unanswered.length > 0) note(`ends with ${unanswered.length} of the client's requests unanswered.`);
    const why = `the server of the launch at line ${line} ended before it replied`;
    // A subscription has no reply while it lasts.
    for (const method of launch.died ? unanswered.filter((one) => one !== "subscriptions/listen") : [])
      this.#gaps.push({ what: `the reply to ${method}`, revision: launch.negotiation.revision, why });
  }
}
