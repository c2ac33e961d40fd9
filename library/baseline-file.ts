import { existsSync } from "node:fs";
import { Type } from "@sinclair/typebox";
import { clauseFor } from "../harness/clause.js";
import { dig } from "../harness/json.js";
import { respelled, type Mask } from "../harness/secrets.js";
import {
  applyBaseline,
  BASELINE_FORMAT_VERSION,
  updateBaseline,
  type Baseline,
  type Subject,
} from "../reports/baseline.js";
import { gate } from "../reports/gate.js";
import { LEVELS, subjectsCovering, type Report } from "../reports/report.js";
import { RULES } from "../suites/index.js";
import { proveWritable, writeWhole } from "./files.js";
import { JsonFile } from "./json-file.js";
import { isOptIn } from "./selection.js";
import { UsageError } from "./usage.js";

const CLOSED = { additionalProperties: false };
const Text = Type.Optional(Type.String());
const Entry = Type.Object(
  {
    server: Text,
    rule: Type.String(),
    subject: Text,
    revisions: Type.Array(Type.String({ pattern: String.raw`^\d{4}-\d\d-\d\d$` }), { minItems: 1 }),
    level: Type.Optional(Type.Union(LEVELS.map((level) => Type.Literal(level)))),
    message: Text,
    needs: Text,
    reason: Text,
  },
  CLOSED,
);
const Stored = Type.Object(
  {
    formatVersion: Type.Literal(BASELINE_FORMAT_VERSION),
    failures: Type.Array(Entry),
    ruleSet: Type.Optional(
      Type.Object({ revisions: Type.Array(Type.String()), rules: Type.Array(Type.String()) }, CLOSED),
    ),
  },
  CLOSED,
);

/** A baseline on disk. Opening it finds every problem that could be found before a server is launched. */
export class BaselineFile {
  readonly #path: string;
  readonly #update: boolean;
  #baseline: Baseline | undefined;
  #writes: Promise<void> = Promise.resolve();

  static async open(path: string, update: boolean): Promise<BaselineFile> {
    if (update) await proveWritable(path);
    if (existsSync(path)) return new BaselineFile(path, update, await read(path, update));
    if (update) return new BaselineFile(path, update, undefined);
    throw new UsageError(`The baseline "${path}" does not exist. Add --update-baseline to write it.`);
  }

  private constructor(path: string, update: boolean, baseline: Baseline | undefined) {
    this.#path = path;
    this.#update = update;
    this.#baseline = baseline;
  }

  /** Holds a report against the baseline, after updating that if asked to and if the server was judged. */
  async settle(given: Subject, mask: Mask): Promise<Report> {
    this.#baseline &&= maskedAlike(this.#baseline, given, mask);
    const subject = { ...given, sawLess: monitorsThatSawLess(given.report) };
    const updated = this.#update && !subject.report.diagnosis && gate(subject.report, "never").outcome === "passed";
    if (updated) {
      this.#baseline = updateBaseline(
        subject,
        this.#baseline,
        RULES.map(({ id }) => id),
      );
      const text = `${JSON.stringify(this.#baseline, undefined, 2)}\n`;
      await (this.#writes = this.#writes.then(() => writeWhole(this.#path, text)));
    }
    const report = applyBaseline(
      subject,
      this.#baseline ?? { formatVersion: BASELINE_FORMAT_VERSION, failures: [] },
      this.#path,
    );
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
  const version = dig(file.value, "formatVersion");
  if (typeof version === "number" && version > BASELINE_FORMAT_VERSION) {
    throw file.errorAt(["formatVersion"], `This baseline has format ${version}, which needs a newer mcp-conformance.`);
  }
  if (dig(file.value, "results"))
    throw file.errorAt([], "This is a report, not a baseline. Write one with --update-baseline.");
  const baseline = file.as(Stored);
  if (update && file.hasComments)
    throw file.errorAt([], 'An update would drop this file\'s comments. Move them into "reason" fields.');
  return baseline;
}
