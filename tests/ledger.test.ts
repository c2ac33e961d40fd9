import { expect, it } from "vitest";
import { clauseFor } from "../harness/rules/clause.js";
import { eraOf, REVISIONS, revisionsIn } from "../schemas/revisions.js";
import { readLedger, type Entry } from "../scripts/ledger/entries.js";
import { caseProblems, dispositionProblems, type CaseLevels } from "../scripts/ledger/verify.js";
import { RULES } from "../suites/index.js";
import type { RuleCases } from "./support/cases.js";

const CASES = import.meta.glob<RuleCases>("./rules/*/*.ts", { eager: true, import: "default" });

/** The tests of the rules prove that each case fails where it says, so what it says is enough here. */
const levelsOf: CaseLevels = (id, name) => {
  const rule = RULES.find((candidate) => candidate.id === id);
  const failing = CASES[`./rules/${id}.ts`]?.fails[name];
  if (!rule || !failing) return undefined;
  const { under = {}, settings: { spec } = {} } = failing;
  const declared = Array.isArray(under) ? under : revisionsIn(under);
  // One that is run under a few revisions to save time stands for the others of their clause and era.
  const standsFor = (revision) =>
    spec?.includes(revision) === false &&
    declared.some((run) => eraOf(run) === eraOf(revision) && clauseFor(rule, run) === clauseFor(rule, revision));
  return new Map(
    REVISIONS.filter((revision) => declared.includes(revision) || standsFor(revision)).flatMap((revision) => {
      const clause = clauseFor(rule, revision);
      return clause ? [[revision, clause.level] as const] : [];
    }),
  );
};

const problemsOf = (entry: Entry) => [...dispositionProblems([entry]), ...caseProblems(entry, levelsOf)];

it("gives each statement one disposition, and each that is checked a case that fails at its level", () => {
  expect(readLedger().flatMap(problemsOf)).toEqual([]);
});

const notFound = (name: string) => ({ cases: { "resources/not-found": [name] } });
const modernOnly = notFound("the legacy code under a modern revision");

it.each<[Partial<Entry>, RegExp]>([
  [{}, /is open/],
  [{ binds: "client", ...modernOnly }, /several dispositions/],
  [{ binds: "client", partly: "The other half." }, /but no cases/],
  [notFound("nothing of the kind"), /is no failing case/],
  [{ ...modernOnly, revisions: ["2025-11-25", "2026-07-28"] }, /no case under 2025-11-25/],
  [{ ...modernOnly, revisions: ["2025-11-25"] }, /fails under none of its revisions/],
  [{ ...notFound("empty contents"), revisions: ["2025-11-25"] }, /fails as SHOULD/],
  [{ ...modernOnly, lower: "The texts conflict." }, /has lower, but/],
])("refuses the entry %j", (fields, says) => {
  const entry: Entry = { page: "p", heading: "h", fingerprint: "f", level: "MUST", revisions: ["2026-07-28"] };
  expect(problemsOf({ ...entry, ...fields })[0]).toMatch(says);
});
