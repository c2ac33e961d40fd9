import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import { findBrowser } from "../../harness/render/browser.js";
import { clauseFor } from "../../harness/rules/clause.js";
import { CHECKER_BUG } from "../../harness/run/scorecard.js";
import type { Needs } from "../../harness/rules/traffic.js";
import { isOptIn } from "../../library/selection.js";
import { REVISIONS, revisionsIn, type Revision, type Span } from "../../schemas/revisions.js";
import { RULES } from "../../suites/index.js";
import { configure } from "../reference/index.js";
import type { Report } from "../../reports/report.js";
import type { Rule } from "../../harness/rules/rule.js";
import type { Case, FailingCase, RuleCases } from "./cases.js";
import { failuresOf, judge, type Setup } from "./judge.js";

const CASES = import.meta.glob<RuleCases>("../rules/*/*.ts", { eager: true, import: "default" });

function revisionsOf(id: string, under: Span | Revision[] = {}): Revision[] {
  const rule = RULES.find((candidate) => candidate.id === id);
  if (!rule) throw new Error(`no rule is called ${id}`);
  return Array.isArray(under) ? under : revisionsIn(under).filter((revision) => clauseFor(rule, revision));
}

/** The reference server's small pages would fail `hosts/single-page`. */
const onePage = configure((server) => void (server.pageSize = 100));

async function runWith(defaults: Setup, { plant = [], settings }: Case) {
  // Runs in memory never wait for input, and one after another they would keep timers from firing.
  await setImmediate();
  const report = await judge(defaults.hosts ? [onePage, plant].flat() : plant, { ...defaults, ...settings });
  expect(report.results.filter(({ message }) => message.startsWith(CHECKER_BUG))).toEqual([]);
  const lines = report.results.filter(({ status }) => status === "fail").map(({ reproduce }) => reproduce);
  for (const line of lines) expect(line).toMatch(/^(?=.*(?:printf|curl|npx) )(?!.*\[masked )[ -~]+$/);
  const subjects = report.results.flatMap(({ findings = [] }) => findings.map(({ subject }) => subject));
  expect(subjects.filter((subject) => subject === "" || /127\.0\.0\.1|undefined/.test(subject))).toEqual([]);
  return report;
}

const plainRuns: Record<string, ReturnType<typeof runWith>> = {};

/**
 * Running each case under five revisions would take most of the time for the tests. So a case runs under the newest
 * that it is for, and every third under the oldest too. One that names its revisions also runs under one beyond them.
 */
function sampleOf(rule: Rule, name: string, { settings, under }: Partial<FailingCase>): Revision[] | undefined {
  const comparesOpenings = rule.kind === "review" && !rule.uses && !rule.needs?.authorization;
  if (comparesOpenings || settings?.spec) return undefined;
  const own = revisionsOf(rule.id, under);
  const beyond = revisionsOf(rule.id).filter((revision) => !own.includes(revision));
  const other = beyond.at(-1) ?? (name.length % 3 === 0 ? own[0] : undefined);
  return REVISIONS.filter((revision) => revision === own.at(-1) || revision === other);
}

function runnerFor(rule: Rule, overHttp: boolean) {
  const { id } = rule;
  const cases = CASES[`../rules/${id}.ts`] ?? {};
  const { transports, call, render }: Needs = rule.needs ?? {};
  const defaults = { transport: transports?.[0], callReadOnly: call, hosts: isOptIn(id) };
  return {
    cases,
    defaults,
    run: (setup: Case, more: Setup = {}) => runWith({ ...defaults, ...more }, setup),
    /** Declares it only if it runs on the chosen kind of transport. */
    test: (name: string, setup: Case | undefined, body: () => Promise<void>): void => {
      const transport = setup?.settings?.transport ?? defaults.transport ?? "stdio";
      const options = { concurrent: !cases.timed && !render, skip: render && !findBrowser() };
      if (overHttp === (transport !== "stdio")) it(`${id} ${name}`, options, body);
    },
    ownIn: (report: Report) => report.results.filter((result) => result.rule === id),
  };
}

/** Each case is a whole run. So `npm test` takes a rule's first fault and near miss, and `test:long` the rest. */
type Share = "first" | "further";

function shareOf<T>(cases: Record<string, T>, share: Share): [string, T][] {
  return share === "first" ? Object.entries(cases).slice(0, 1) : Object.entries(cases).slice(1);
}

function declareCases(rule: Rule, overHttp: boolean, share: Share): void {
  const { id } = rule;
  const { cases, defaults, run, test, ownIn } = runnerFor(rule, overHttp);
  const { passes, legal = {}, fails = {} } = cases;
  const hasPassed = (report: Report): boolean => ownIn(report).some(({ status }) => status === "pass");
  /** Under every revision, if the rule does not pass under the sample. */
  const runLegal = async (name: string, setup: Case): Promise<Report> => {
    const only = sampleOf(rule, name, setup);
    const sample = await run(setup, { only });
    return !only || hasPassed(sample) ? sample : run(setup);
  };

  if (share === "first")
    test("passes on a conforming server, and has a planted fault", passes, async () => {
      expect(Object.keys(fails), `tests/rules/${id}.ts needs a failing case`).not.toEqual([]);
      const report = await (passes ? runLegal("passes", passes) : (plainRuns[JSON.stringify(defaults)] ??= run({})));
      expect(failuresOf(report)).toEqual({});
      expect(ownIn(report).map(({ status }) => status)).toContain("pass");
    });

  for (const [name, { incomplete, unjudged, ...setup }] of shareOf(legal, share)) {
    test(`allows: ${name}`, setup, async () => {
      const report = await (unjudged ? run(setup, { only: sampleOf(rule, name, setup) }) : runLegal(name, setup));
      expect(report.diagnosis?.cause).toBe(incomplete && "incomplete");
      expect(failuresOf(report)).toEqual({});
      const passed = hasPassed(report);
      const outcome = passed ? "passed" : (ownIn(report).at(-1)?.message ?? "out of its revisions");
      expect(outcome).toBe(unjudged ?? "passed");
    });
  }

  for (const [name, failing] of shareOf(fails, share)) {
    const { says, under, also = {} } = failing;
    test(`catches: ${name}`, failing, async () => {
      const only = sampleOf(rule, name, failing);
      const report = await run(failing, { only });
      const expected = Object.entries({ [id]: under, ...also })
        .map(
          ([other, span]) =>
            [other, revisionsOf(other, span).filter((revision) => only?.includes(revision) ?? true)] as const,
        )
        .filter(([, revisions]) => revisions.length > 0);
      expect(failuresOf(report)).toEqual(Object.fromEntries(expected));
      const last = ownIn(report).findLast(({ status }) => status === "fail");
      expect(last?.message).toMatch(says);
    });
  }
}

/** Cases in memory would starve those over HTTP of their turns at the sockets, so each kind has a worker of its own. */
export function declareRuleCases({ overHttp, share }: { overHttp: boolean; share: Share }): void {
  for (const rule of RULES) declareCases(rule, overHttp, share);
}

/** Each planted fault again, with no rule but its own. */
export function declareCasesAlone({ overHttp }: { overHttp: boolean }): void {
  for (const rule of RULES) {
    const { cases, run, test, ownIn } = runnerFor(rule, overHttp);
    for (const [name, failing] of Object.entries(cases.fails ?? {})) {
      test(`catches alone: ${name}`, failing, async () => {
        const newest = revisionsOf(rule.id, failing.under).slice(-1);
        const only = rule.kind === "review" ? sampleOf(rule, name, failing) : newest;
        const results = ownIn(await run(failing, { rule: rule.id, only }));
        expect(results.find(({ revision }) => revision === newest[0])?.status).toBe("fail");
      });
    }
  }
}
