import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import { clauseFor } from "../../harness/clause.js";
import { CHECKER_BUG } from "../../harness/scorecard.js";
import { revisionsIn, type Revision, type Span } from "../../schemas/revisions.js";
import { RULES } from "../../suites/index.js";
import type { RuleCases } from "./cases.js";
import { failuresOf, judge, type Setup } from "./judge.js";
import type { Needs } from "../../harness/rule.js";
import { isOptIn } from "../../library/selection.js";
import { configure } from "../reference/index.js";

const CASES = import.meta.glob<RuleCases>("../rules/*/*.ts", { eager: true, import: "default" });

function revisionsOf(id: string, under: Span | Revision[] = {}): Revision[] {
  const rule = RULES.find((candidate) => candidate.id === id);
  if (!rule) throw new Error(`no rule is called ${id}`);
  return Array.isArray(under) ? under : revisionsIn(under).filter((revision) => clauseFor(rule, revision));
}

/** The reference server's small pages would fail `hosts/single-page`. */
const onePage = configure((server) => void (server.pageSize = 100));

async function runWith(defaults: Setup, { plant = [], settings }: NonNullable<RuleCases["passes"]>) {
  // Runs in memory never wait for input, and one after another they would keep timers from firing.
  await setImmediate();
  const report = await judge(defaults.hosts ? [onePage, plant].flat() : plant, { ...defaults, ...settings });
  expect(report.results.filter(({ message }) => message.startsWith(CHECKER_BUG))).toEqual([]);
  const lines = report.results.filter(({ status }) => status === "fail").map(({ reproduce }) => reproduce);
  for (const line of lines) expect(line).toMatch(/^(?=.*(?:printf|curl) )(?!.*\[masked )[ -~]+$/);
  const subjects = report.results.flatMap(({ findings = [] }) => findings.map(({ subject }) => subject));
  expect(subjects.filter((subject) => subject === "" || /127\.0\.0\.1|undefined/.test(subject))).toEqual([]);
  return report;
}

const plainRuns: Record<string, ReturnType<typeof runWith>> = {};

/** Declares the cases of one rule that run over HTTP, or those that run on stdio. */
function declareCases(id: string, overHttp: boolean): void {
  const { passes, legal = {}, fails = {} } = CASES[`../rules/${id}.ts`] ?? {};
  const { transports, call }: Needs = RULES.find((rule) => rule.id === id)?.needs ?? {};
  const defaults = { transport: transports?.[0], callReadOnly: call, hosts: isOptIn(id) };
  const run = runWith.bind(null, defaults);
  const test = (name: string, setup: RuleCases["passes"], body: () => Promise<void>): void => {
    const transport = setup?.settings?.transport ?? defaults.transport ?? "stdio";
    if (overHttp === (transport !== "stdio")) it.concurrent(`${id} ${name}`, body);
  };

  test("passes on a conforming server, and has a planted fault", passes, async () => {
    expect(Object.keys(fails), `tests/rules/${id}.ts needs a failing case`).not.toEqual([]);
    const report = await (passes ? run(passes) : (plainRuns[JSON.stringify(defaults)] ??= run({})));
    expect(failuresOf(report)).toEqual({});
    expect(report.results.filter(({ rule }) => rule === id).map(({ status }) => status)).toContain("pass");
  });

  for (const [name, setup] of Object.entries(legal)) {
    test(`allows: ${name}`, setup, async () => {
      const report = await run(setup);
      expect(report.diagnosis?.cause).toBe(setup.incomplete && "incomplete");
      expect(failuresOf(report)).toEqual({});
    });
  }

  for (const [name, { says, under, also = {}, ...setup }] of Object.entries(fails)) {
    test(`catches: ${name}`, setup, async () => {
      const report = await run(setup);
      const expected = Object.entries({ [id]: under, ...also }).map(([rule, span]) => [rule, revisionsOf(rule, span)]);
      expect(failuresOf(report)).toEqual(Object.fromEntries(expected));
      expect(report.results.findLast(({ rule, status }) => rule === id && status === "fail")?.message).toMatch(says);
    });
  }
}

export function declareRuleCases({ overHttp }: { overHttp: boolean }): void {
  for (const { id } of RULES) declareCases(id, overHttp);
}
