import { LEVELS, type Finding, type Level, type Result, type Revision, type Status } from "./report.js";

/** One rule's failures, across revisions. */
export interface Failure {
  /** The result at the strongest level, and of those the newest. */
  readonly lead: Result;
  readonly results: readonly Result[];
  /** Each distinct finding once, the lead's first. */
  readonly findings: readonly RecurringFinding[];
}

export interface RecurringFinding extends Finding {
  readonly revisions: readonly Revision[];
}

/** Why some rules were skipped or blocked. */
export interface Reason {
  readonly message: string;
  readonly rules: readonly string[];
}

export function topicOf(ruleId: string): string {
  return ruleId.replace(/\/.*/, "");
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The failed rules, strongest level first. */
export function failuresOf(results: readonly Result[]): Failure[] {
  const failed = results
    .filter(({ status }) => status === "fail")
    .sort((a, b) => rank(a.level) - rank(b.level) || byText(b.revision, a.revision));
  return [...groupBy(failed, ({ rule }) => rule).values()]
    .map((group) => ({ lead: group[0], results: group, findings: distinctFindings(group) }))
    .sort((a, b) => rank(a.lead.level) - rank(b.lead.level) || byText(a.lead.rule, b.lead.rule));
}

/** The commonest first. */
export function reasonsOf(results: readonly Result[], status: Status): Reason[] {
  const matching = results.filter((result) => result.status === status);
  return [...groupBy(matching, ({ message }) => message)]
    .map(([message, group]) => ({ message, rules: rulesOf(group) }))
    .sort((a, b) => b.rules.length - a.rules.length);
}

export function rulesOf(results: readonly Pick<Result, "rule">[]): string[] {
  return [...new Set(results.map(({ rule }) => rule))];
}

/** The first `localeCompare` takes tens of milliseconds, and its order depends on the machine. */
export function byText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

function rank(level: Level): number {
  return LEVELS.indexOf(level);
}

function distinctFindings(results: readonly Result[]): RecurringFinding[] {
  const all = results.flatMap((result) =>
    findingsOf(result).map((finding) => ({ revision: result.revision, finding })),
  );
  // A subject tells a rule's faults apart, so its messages differ only in what each revision asks for.
  const groups = groupBy(all, ({ finding }) => finding.subject);
  return [...groups.values()].map((group) => ({
    ...group[0].finding,
    revisions: [...new Set(group.map(({ revision }) => revision))].sort(),
  }));
}

export function findingsOf({ findings, message, evidence, baseline }: Result): Finding[] {
  return findings ?? [{ subject: "", message, evidence, baseline }];
}

/** The failures that have such findings, with only those. */
export function withFindings(results: readonly Result[], keeps: (finding: Finding) => boolean): Result[] {
  return results.flatMap((result) => {
    const all = result.status === "fail" ? findingsOf(result) : [];
    const findings = all.filter(keeps);
    // The command replays the first finding, so it goes where that goes.
    const reproduce = findings[0] === all[0] ? result.reproduce : findings[0]?.reproduce;
    return findings.length > 0 ? { ...result, findings, reproduce } : [];
  });
}
