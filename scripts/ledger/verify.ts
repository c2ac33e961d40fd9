import { clauseFor, type Clause, type RuleInfo } from "../../harness/rules/clause.js";
import type { Level } from "../../reports/report.js";
import { extensionAt } from "../../schemas/extensions.js";
import type { Revision } from "../../schemas/revisions.js";
import { DISPOSITIONS, nameOf, type Entry } from "./entries.js";
import { sameAnchor, SCHEMA_PAGE, type RevisionText } from "./statements.js";

export type SpecText = ReadonlyMap<Revision, RevisionText>;

/** Whether the page is that of an extension whose text was not at hand. */
export function isLeftOut(page: string, spec: SpecText): boolean {
  return extensionAt(page) !== undefined && ![...spec.values()].some(({ anchors }) => anchors.has(page));
}

/** The entries that the specification calls for, all open, each with its text. */
export function entriesOf(spec: SpecText): Map<string, Entry & { text: string }> {
  const entries = new Map<string, Entry & { text: string }>();
  for (const [revision, { statements }] of spec) {
    for (const { fingerprint, page, headings, level, text } of statements) {
      const fresh = { fingerprint, page, heading: headings.at(-1) ?? "", level, revisions: [], text };
      const entry: Entry & { text: string } = entries.get(nameOf(fresh)) ?? fresh;
      if (!entry.revisions.includes(revision)) entry.revisions.push(revision);
      entries.set(nameOf(entry), entry);
    }
  }
  return entries;
}

/** What is wrong with the ledger's dispositions. This needs no copy of the specification. */
export function dispositionProblems(ledger: readonly Entry[]): string[] {
  return ledger.flatMap((entry) => {
    const given = DISPOSITIONS.filter((disposition) => entry[disposition] !== undefined);
    return problemsOf(entry, [
      given.length === 0 && "is open",
      given.length > 1 && `has several dispositions: ${given.join(", ")}`,
      !entry.cases && (entry.partly ?? entry.lower) !== undefined && "has partly or lower, but no cases",
    ]);
  });
}

/** The level at which a case fails under each revision, or nothing if there is no such case. */
export type CaseLevels = (rule: string, name: string) => ReadonlyMap<Revision, Level> | undefined;

const STRENGTH: Record<Level, number> = { COMPAT: 0, SHOULD: 1, DEFECT: 2, MUST: 2 };

/** Whether the cases that an entry names bear out what it claims. */
export function caseProblems(entry: Entry, levelsOf: CaseLevels): string[] {
  const { cases, revisions, level, partly, lower } = entry;
  if (!cases) return [];
  const named = Object.entries(cases).flatMap(([rule, names]) =>
    names.map((name) => ({ label: `${rule} "${name}"`, levels: levelsOf(rule, name) })),
  );
  const unknown = named.filter(({ levels }) => !levels);
  if (unknown.length > 0)
    return unknown.map(({ label }) => `${nameOf(entry)} names ${label}, which is no failing case`);

  const failures = named.flatMap((one) =>
    [...(one.levels ?? [])]
      .filter(([revision]) => revisions.includes(revision))
      .map(([revision, at]) => ({ one, revision, at })),
  );
  const beside = named.filter((one) => !failures.some((failure) => failure.one === one));
  const bare = revisions.filter(
    (revision) => !partly?.includes(revision) && !failures.some((failure) => failure.revision === revision),
  );
  const below = failures.find(({ at }) => STRENGTH[at] < STRENGTH[level]);
  return problemsOf(entry, [
    ...beside.map(({ label }) => `names ${label}, which fails under none of its revisions`),
    bare.length > 0 && `has no case under ${bare.join(", ")}`,
    below && !lower && `is a ${level}, but ${below.one.label} fails as ${below.at} under ${below.revision}`,
    !below && lower !== undefined && "has lower, but its cases fail at its level",
  ]);
}

function problemsOf(entry: Entry, problems: readonly (string | false | undefined)[]): string[] {
  return problems.flatMap((problem) => (problem ? `${nameOf(entry)} ${problem}` : []));
}

export function statementProblems(ledger: readonly Entry[], spec: SpecText): string[] {
  const wanted = entriesOf(spec);
  const problems: string[] = [];
  for (const entry of ledger.filter((one) => !isLeftOut(one.page, spec))) {
    const statement = wanted.get(nameOf(entry));
    if (!statement) problems.push(`${nameOf(entry)} is an entry without a statement`);
    else if (statement.level !== entry.level || statement.revisions.join() !== entry.revisions.join()) {
      problems.push(
        `${nameOf(entry)} is a ${statement.level} in ${statement.revisions.join(", ")}, which its entry does not say`,
      );
    }
    wanted.delete(nameOf(entry));
  }
  return [...problems, ...[...wanted.keys()].map((name) => `${name} is a statement without an entry`)];
}

export function citationProblems(rules: readonly RuleInfo[], spec: SpecText): string[] {
  return rules.flatMap((rule) =>
    [...spec].flatMap(([revision, text]) => {
      const clause = clauseFor(rule, revision);
      const problem = clause && !isLeftOut(clause.at.replace(/#.*/, ""), spec) && citationProblem(clause, text);
      return problem ? `${rule.id} under ${revision} cites ${clause.at}, ${problem}` : [];
    }),
  );
}

function citationProblem({ at, level, basis }: Clause, { statements, anchors }: RevisionText): string | undefined {
  const [page = "", anchor] = at.split("#");
  const onPage = anchors.get(page);
  if (!onPage) return "which is no page there";
  if (anchor !== undefined && ![...onPage].some((known) => sameAnchor(known, anchor)))
    return "which is no heading there";
  if (level === "COMPAT" || level === "DEFECT" || basis || (page === SCHEMA_PAGE && level === "MUST")) return undefined;
  const cited = statements.filter(
    (statement) =>
      statement.page === page &&
      (anchor === undefined || statement.headings.some((heading) => sameAnchor(heading, anchor))),
  );
  const supports = cited.some((statement) => level === "SHOULD" || statement.level === "MUST");
  return supports
    ? undefined
    : `which has no ${level}: cite the heading that does, lower the level or give the clause a basis`;
}
