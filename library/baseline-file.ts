import { existsSync } from "node:fs";
import { clauseFor } from "../harness/rules/clause.js";
import { respelled, type Mask } from "../harness/secrets/index.js";
import { applyBaseline, EMPTY_BASELINE, updateBaseline, type Baseline, type Subject } from "../reports/baseline.js";
import { gate } from "../reports/gate.js";
import { FORMS, subjectsCovering, type Report } from "../reports/report.js";
import { RULES } from "../suites/index.js";
import { baselineIn, baselineText } from "./baseline-format.js";
import { proveWritable, writeWhole } from "./files.js";
import { JsonFile } from "./json-file.js";
import { isOptIn } from "./selection.js";
import { UsageError } from "./usage.js";

/** A baseline on disk. Opening it finds every problem that could be found before a server is launched. */
export class BaselineFile {
  readonly #path: string;
  readonly #update: boolean;
  #baseline: Baseline;
  #writes: Promise<void> = Promise.resolve();

  static async open(path: string, update: boolean): Promise<BaselineFile> {
    if (update) await proveWritable(path);
    if (existsSync(path)) return new BaselineFile(path, update, await read(path, update));
    if (update) return new BaselineFile(path, update, EMPTY_BASELINE);
    throw new UsageError(`The baseline "${path}" does not exist. Add --update-baseline to write it.`);
  }

  private constructor(path: string, update: boolean, baseline: Baseline) {
    this.#path = path;
    this.#update = update;
    this.#baseline = baseline;
  }

  /** An entry for any transport becomes one for each, so that a form that passes does not take it from the other. */
  separateForms(): void {
    const failures = this.#baseline.failures.flatMap((entry) =>
      entry.transport ? entry : FORMS.map((transport) => ({ ...entry, transport })),
    );
    this.#baseline = { ...this.#baseline, failures };
  }

  /** Holds a report against the baseline, after updating that if asked to and if the server was judged. */
  async settle(given: Subject, mask: Mask): Promise<Report> {
    this.#baseline = maskedAlike(this.#baseline, given, mask);
    const subject = { ...given, sawLess: monitorsThatSawLess(given.report) };
    const updated = this.#update && !subject.report.diagnosis && gate(subject.report, "never").outcome === "passed";
    if (updated) {
      this.#baseline = updateBaseline(subject, this.#baseline);
      const text = baselineText(this.#baseline);
      await (this.#writes = this.#writes.then(() => writeWhole(this.#path, text)));
    }
    const report = applyBaseline(subject, this.#baseline, this.#path);
    if (!this.#update || !report.baseline) return report;
    return { ...report, baseline: { ...report.baseline, ...(updated ? { updated } : { notUpdated: true }) } };
  }
}

/** What is masked depends on the options and the release, and must not decide what an entry accepts. */
function maskedAlike(baseline: Baseline, { report, server }: Subject, mask: Mask): Baseline {
  const subjectsOf = (rule: string): string[] =>
    report.results
      .flatMap((result) => (result.rule === rule && result.findings) || [])
      .flatMap(({ subject }) => subjectsCovering(subject));
  const failures = baseline.failures.map((entry) =>
    entry.server === server && entry.subject
      ? { ...entry, subject: respelled(mask(entry.subject), () => subjectsOf(entry.rule)) }
      : entry,
  );
  return { ...baseline, failures };
}

/** A monitor judges the traffic that other rules cause. */
function monitorsThatSawLess({ results, judged }: Report): Set<string> {
  const ran = new Set(results.map(({ rule }) => rule));
  const leftOut = RULES.some(
    (rule) =>
      !ran.has(rule.id) &&
      rule.kind !== "review" &&
      !isOptIn(rule.id) &&
      judged.some((revision) => clauseFor(rule, revision)),
  );
  return new Set(leftOut ? RULES.filter(({ kind }) => kind === "monitor").map(({ id }) => id) : []);
}

async function read(path: string, update: boolean): Promise<Baseline> {
  const file = await JsonFile.read("baseline", path);
  const baseline = baselineIn(file);
  if (update && file.hasComments)
    throw file.errorAt([], 'An update would drop this file\'s comments. Move them into "reason" fields.');
  return baseline;
}
