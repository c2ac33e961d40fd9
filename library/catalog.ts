import { clauseFor, specUrl, type RuleInfo } from "../harness/rules/clause.js";
import type { Level, Revision } from "../reports/report.js";
import { REVISIONS } from "../schemas/revisions.js";
import { RULES } from "../suites/index.js";
import { isOptIn } from "./selection.js";

/** A rule as plain data, for people and scripts to look up. */
export interface RuleEntry {
  id: string;
  title: string;
  fix: string;
  /** It runs only with `--hosts`, or when `--rule` names it. */
  optIn: boolean;
  /** One per revision in which the rule exists, oldest first. */
  revisions: { revision: Revision; level: Level; spec: string }[];
}

export function ruleCatalog(): RuleEntry[] {
  return RULES.map(entryOf);
}

function entryOf(rule: RuleInfo): RuleEntry {
  const revisions = REVISIONS.flatMap((revision) => {
    const clause = clauseFor(rule, revision);
    return clause ? [{ revision, level: clause.level, spec: specUrl(revision, clause) }] : [];
  });
  return { id: rule.id, title: rule.title, fix: rule.fix, optIn: isOptIn(rule.id), revisions };
}
