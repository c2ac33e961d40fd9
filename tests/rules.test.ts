import { describe, expect, it } from "vitest";
import { clauseFor } from "../harness/clause.js";
import { CHECKER_BUG } from "../harness/scorecard.js";
import { REVISIONS, revisionsIn, type Revision, type Span } from "../schemas/revisions.js";
import { RULES } from "../suites/index.js";
import type { RuleCases } from "./support/cases.js";
import { failuresOf, judge, type Setup } from "./support/judge.js";
import type { Needs } from "../harness/rule.js";
import { isOptIn } from "../library/selection.js";
import { configure } from "./reference/index.js";

const CASES = import.meta.glob<RuleCases>("./rules/*/*.ts", { eager: true, import: "default" });
const RULE_FILES = import.meta.glob<{ default?: { id?: string } }>("../suites/*/*.ts", { eager: true });

function revisionsOf(id: string, under: Span | Revision[] = {}): Revision[] {
  const rule = RULES.find((candidate) => candidate.id === id);
  if (!rule) throw new Error(`no rule is called ${id}`);
  return Array.isArray(under) ? under : revisionsIn(under).filter((revision) => clauseFor(rule, revision));
}

/** The reference server's small pages would fail `hosts/single-page`. */
const onePage = configure((server) => void (server.pageSize = 100));

async function runWith(defaults: Setup, { plant = [], settings }: NonNullable<RuleCases["passes"]>) {
  const report = await judge(defaults.hosts ? [onePage, plant].flat() : plant, { ...defaults, ...settings });
  expect(report.results.filter(({ message }) => message.startsWith(CHECKER_BUG))).toEqual([]);
  const lines = report.results.filter(({ status }) => status === "fail").map(({ reproduce }) => reproduce);
  for (const line of lines) expect(line).toMatch(/^(?=.*(?:printf|curl) )(?!.*\[masked )[ -~]+$/);
  return report;
}

const plainRuns: Record<string, ReturnType<typeof runWith>> = {};

it("lists every rule file once, under the id that its path gives", () => {
  const files = Object.entries(RULE_FILES).flatMap(([path, module]) =>
    module.default?.id ? [[path, module.default.id]] : [],
  );
  expect(files.filter(([path, id]) => path !== `../suites/${id}.ts`)).toEqual([]);
  expect(RULES.map(({ id }) => id).sort()).toEqual(files.map(([, id]) => String(id)).sort());
});

it("gives each rule at most one clause in a revision", () => {
  const overlapping = RULES.filter(({ clauses }) =>
    REVISIONS.some((revision) => clauses.filter((clause) => revisionsIn(clause).includes(revision)).length > 1),
  );
  expect(overlapping.map(({ id }) => id)).toEqual([]);
});

describe.concurrent.each(RULES.map(({ id }) => id))("%s", (id) => {
  const { passes, legal = {}, fails = {} } = CASES[`./rules/${id}.ts`] ?? {};
  const { transports, call }: Needs = RULES.find((rule) => rule.id === id)?.needs ?? {};
  const defaults = { transport: transports?.[0], callReadOnly: call, hosts: isOptIn(id) };
  const run = runWith.bind(null, defaults);

  it("passes on a conforming server, and has a planted fault", async () => {
    expect(Object.keys(fails), `tests/rules/${id}.ts needs a failing case`).not.toEqual([]);
    const report = await (passes ? run(passes) : (plainRuns[JSON.stringify(defaults)] ??= run({})));
    expect(failuresOf(report)).toEqual({});
    expect(report.results.filter(({ rule }) => rule === id).map(({ status }) => status)).toContain("pass");
  });

  for (const [name, setup] of Object.entries(legal)) {
    it(`allows: ${name}`, async () => {
      const report = await run(setup);
      expect(report.diagnosis).toBeUndefined();
      expect(failuresOf(report)).toEqual({});
    });
  }

  for (const [name, { says, under, also = {}, ...setup }] of Object.entries(fails)) {
    it(`catches: ${name}`, async () => {
      const report = await run(setup);
      const expected = Object.entries({ [id]: under, ...also }).map(([rule, span]) => [rule, revisionsOf(rule, span)]);
      expect(failuresOf(report)).toEqual(Object.fromEntries(expected));
      expect(report.results.findLast(({ rule, status }) => rule === id && status === "fail")?.message).toMatch(says);
    });
  }
});
