import { readFile } from "node:fs/promises";
import { beforeAll, describe, expect, test, type TestContext } from "vitest";
import { FAIL_ON, type FailOn } from "../../reports/gate.js";
import { REVISION_SPOKEN, type NamedReport, type Report } from "../../reports/report.js";
import { groupBy, topicOf } from "../../reports/summary.js";
import { isObject } from "../../schemas/json.js";
import { RULES } from "../../suites/index.js";
import { checkServers } from "../check-servers.js";
import { formsOf } from "../find-config.js";
import { rejectUnknownOptions, settingsOf, type CheckOptions } from "../options.js";
import { selectRules } from "../selection.js";
import { oneOf, UsageError } from "../usage.js";
import { baselineOutcome, resultOutcome, runOutcome, topicOutcome, worstOf, type Outcome } from "./outcomes.js";

export interface ConformanceOptions extends CheckOptions {
  /** The weakest level whose failures fail a test. Default `"must"`. */
  failOn?: FailOn;
  /** The config file that the options are laid over, or false for none. Default `mcp-conformance.config.json`. */
  config?: string | false;
}

/** The checker has timeouts of its own, which name the cause. */
const NO_TIMEOUT = 0;

/** Declares tests for the rules that apply to a server. They share one run of the checker. */
export function describeConformance(options?: ConformanceOptions): void;
export function describeConformance(name: string, options?: ConformanceOptions): void;
export function describeConformance(first: string | ConformanceOptions = {}, second: ConformanceOptions = {}): void {
  const [name, given] = typeof first === "string" ? [first, second] : ["MCP conformance", first];
  if (!isObject(given))
    throw new UsageError('describeConformance takes options, such as { server: "node server.js" }.');
  const { config, failOn: givenLevel, ...flags }: ConformanceOptions = given;
  rejectUnknownOptions(flags);
  settingsOf(flags);
  selectRules(RULES, flags);

  describe(name, async () => {
    const configured = await formsOf(flags, config);
    const failOn = oneOf("failOn level", String(givenLevel ?? configured[0].failOn ?? "must"), FAIL_ON);
    const forms = configured.map(({ failOn: _failOn, format: _format, ...options }) => options);
    if (await mayNeedHooks(forms)) return declareTopics(forms, failOn);
    for (const { name: server, report } of await checkServers(forms)) {
      if (server === undefined) declareResults(report, failOn);
      else describe(server, () => declareResults(report, failOn));
    }
  });
}

/** Tests are declared before any hook runs, and vitest does not say which hooks there are. One may start or build the server. */
async function mayNeedHooks(forms: readonly CheckOptions[]): Promise<boolean> {
  if (forms.some(({ url, server }) => url !== undefined && server === undefined)) return true;
  const source = await readFile(expect.getState().testPath ?? "", "utf8").catch(() => undefined);
  return source === undefined || /\b(?:before|around)All\b/.test(source);
}

function declareResults(report: Report, failOn: FailOn): void {
  declare("the server can be judged", () => runOutcome(report));
  if (report.baseline) declare("the baseline has no stale entry", () => baselineOutcome(report, failOn));
  const applying = report.results.filter(({ status }) => status === "pass" || status === "fail");
  for (const [revision, results] of groupBy(applying, (result) => result.revision)) {
    describe(revision, () => {
      for (const result of results)
        declare(`${result.rule}: ${result.title}`, () => resultOutcome(report, result, failOn));
    });
  }
}

/** Which rules apply is not known yet, so each topic is one test. */
function declareTopics(forms: readonly CheckOptions[], failOn: FailOn): void {
  const [options = {}] = forms;
  let reports: NamedReport[] = [];
  beforeAll(async () => {
    reports = await checkServers(forms);
  }, NO_TIMEOUT);
  const overAll = (outcomeOf: (report: Report) => Outcome) => (): Outcome =>
    worstOf(reports.map(({ name, report }) => ({ name, ...outcomeOf(report) })));
  declare("the server can be judged", overAll(runOutcome));
  if (options.baseline !== undefined)
    declare(
      "the baseline has no stale entry",
      overAll((report) => baselineOutcome(report, failOn)),
    );
  for (const topic of new Set([REVISION_SPOKEN, ...selectRules(RULES, options).map(({ id }) => id)].map(topicOf)))
    declare(
      topic,
      overAll((report) => topicOutcome(report, topic, failOn)),
    );
}

function declare(title: string, outcomeOf: () => Outcome): void {
  test(title, (context: TestContext) => {
    const outcome = outcomeOf();
    if (outcome.status === "skip") context.skip(outcome.message);
    if (outcome.status !== "fail") return;
    // The fault is in the server, so a stack through the checker would only mislead.
    throw Object.assign(new Error(outcome.message), { name: "ConformanceError", stack: "" });
  });
}
