import { clauseFor, type Clause, type RuleInfo } from "../../harness/rules/clause.js";
import type { Revision } from "../../schemas/revisions.js";
import { DISPOSITIONS, nameOf, type Entry } from "./entries.js";
import { sameAnchor, SCHEMA_PAGE, type RevisionText } from "./statements.js";

export type SpecText = ReadonlyMap<Revision, RevisionText>;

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
export function dispositionProblems(ledger: readonly Entry[], rules: readonly RuleInfo[]): string[] {
  return ledger.flatMap((entry) => {
    const given = DISPOSITIONS.filter((disposition) => entry[disposition] !== undefined);
    const named = rules.filter(({ id }) => entry.rules?.includes(id));
    const unknown = entry.rules?.filter((id) => !named.some((rule) => rule.id === id)) ?? [];
    const uncovered = entry.rules
      ? entry.revisions.filter((revision) => !named.some((rule) => clauseFor(rule, revision)))
      : [];
    return [
      given.length === 0 && "is open",
      given.length > 1 && `has several dispositions: ${given.join(", ")}`,
      entry.level === "MUST" && entry.unchecked !== undefined && "is an observable MUST with no rule",
      ...unknown.map((id) => `names ${id}, which is no rule`),
      uncovered.length > 0 && `has no rule under ${uncovered.join(", ")}`,
    ].flatMap((problem) => (problem ? `${nameOf(entry)} ${problem}` : []));
  });
}

export function statementProblems(ledger: readonly Entry[], spec: SpecText): string[] {
  const wanted = entriesOf(spec);
  const problems: string[] = [];
  for (const entry of ledger) {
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
      const problem = clause && citationProblem(clause, text);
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
