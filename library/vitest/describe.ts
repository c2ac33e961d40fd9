import { beforeAll, describe, test, type TestContext } from "vitest";
import { clauseFor } from "../../harness/rules/clause.js";
import { FAIL_ON, type FailOn } from "../../reports/gate.js";
import { REVISION_SPOKEN, type Report } from "../../reports/report.js";
import { isObject } from "../../schemas/json.js";
import { REVISIONS } from "../../schemas/revisions.js";
import { RULES } from "../../suites/index.js";
import { check } from "../check.js";
import { rejectUnknownOptions, settingsOf, type CheckOptions } from "../options.js";
import { selectRules } from "../selection.js";
import { oneOf, UsageError } from "../usage.js";
import { baselineOutcome, ruleOutcome, runOutcome, type Outcome } from "./outcomes.js";

export interface ConformanceOptions extends CheckOptions {
  /** The weakest level whose failures fail a test. Default `"must"`. */
  failOn?: FailOn;
}

/** The checker has timeouts of its own, which name the cause. */
const NO_TIMEOUT = 0;

/** Declares one test per rule and revision. They share one run of the checker, which starts before the first of them. */
export function describeConformance(options: ConformanceOptions): void;
export function describeConformance(name: string, options: ConformanceOptions): void;
export function describeConformance(first: string | ConformanceOptions, second?: ConformanceOptions): void {
  const [name, given] = typeof first === "string" ? [first, second] : ["MCP conformance", first];
  if (!isObject(given)) {
    throw new UsageError('describeConformance needs options, such as { server: "node server.js" }.');
  }
  const { failOn: level = "must", ...options } = given;
  rejectUnknownOptions(options);
  const failOn = oneOf("failOn level", String(level), FAIL_ON);
  const { spec } = settingsOf(options);
  const named = typeof spec === "string" ? undefined : spec;
  const selected = new Set(selectRules(RULES, options));
  const rules = RULES.filter((rule) => (rule.id === REVISION_SPOKEN ? named : selected.has(rule)));

  describe(name, () => {
    let report: Report;
    // A hook and not the collection, so that the user's own hooks can start the server first.
    beforeAll(async () => {
      report = await check(options);
    }, NO_TIMEOUT);

    test("the server can be judged", (context) => conclude(context, runOutcome(report)));
    if (options.baseline !== undefined) {
      test("the baseline has no stale entry", (context) => conclude(context, baselineOutcome(report, failOn)));
    }
    for (const revision of named ?? REVISIONS) {
      const existing = rules.filter((rule) => clauseFor(rule, revision));
      // vitest fails a suite that is empty.
      if (existing.length === 0) continue;
      describe(revision, () => {
        for (const { id, title } of existing) {
          test(`${id}: ${title}`, (context) => conclude(context, ruleOutcome(report, id, revision, failOn)));
        }
      });
    }
  });
}

function conclude(context: TestContext, outcome: Outcome): void {
  if (outcome.status === "skip") context.skip(outcome.message);
  if (outcome.status !== "fail") return;
  // The fault is in the server, so a stack through the checker would only mislead.
  throw Object.assign(new Error(outcome.message), { name: "ConformanceError", stack: "" });
}
