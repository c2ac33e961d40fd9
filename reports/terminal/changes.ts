import type { RenderOptions } from "../formats.js";
import type { NamedReport, Report } from "../report.js";
import { groupBy } from "../summary.js";
import { joinBlocks, Page } from "./page.js";

const SHOWN = 8;

/** What is new and what is fixed since an earlier run of the same servers. */
export function renderChanges(
  before: readonly NamedReport[],
  after: readonly NamedReport[],
  options: RenderOptions,
): string {
  const page = new Page(options);
  const pairs = after.flatMap(({ name, report }) => {
    const old = before.find((each) => each.name === name)?.report;
    return old && !old.diagnosis && !report.diagnosis ? { prefix: name ? `${name}: ` : "", old, now: report } : [];
  });
  if (pairs.length === 0) return "";
  const list = (heading: string, lines: string[]): string[] =>
    page.section(
      heading,
      page.fold(lines, SHOWN, (line) => page.bullet(line), "findings"),
    );
  const changes = [
    ...list(
      page.colors.green("Fixed since the last run"),
      pairs.flatMap(({ prefix, old, now }) => onlyIn(old, now, false).map((line) => prefix + line)),
    ),
    ...list(
      page.colors.red("New since the last run"),
      pairs.flatMap(({ prefix, old, now }) => onlyIn(now, old, true).map((line) => prefix + line)),
    ),
  ];
  return `\n${joinBlocks([changes.length > 0 ? changes : ["No change since the last run."]])}`;
}

/** A rule that was blocked or left out has not shown that its fault is gone. */
function onlyIn(report: Report, other: Report, evenIfUnjudged: boolean): string[] {
  const still = new Set(findingsOf(other).map(({ key }) => key));
  const judged = new Set(
    other.results.flatMap(({ rule, revision, status }) => (status === "blocked" ? [] : `${rule} ${revision}`)),
  );
  const lone = findingsOf(report).filter(
    ({ key, rule, revision }) => !still.has(key) && (evenIfUnjudged || judged.has(`${rule} ${revision}`)),
  );
  return [...groupBy(lone, ({ key }) => key).values()].map(([{ rule, message }]) => `${rule}: ${message}`);
}

function findingsOf({ results }: Report): { key: string; rule: string; revision: string; message: string }[] {
  return results.flatMap(({ rule, revision, findings = [] }) =>
    findings.map(({ subject, message }) => ({ key: `${rule} ${subject}`, rule, revision, message })),
  );
}
