import { REVISIONS } from "../../schemas/revisions.js";
import { baselineState, revisionList } from "../phrases.js";
import type { Report } from "../report.js";
import { failuresOf, rulesOf, withFindings } from "../summary.js";
import { indent, type Page } from "./page.js";

const STALE_SHOWN = 8;

/** What the baseline did to the gate. */
export function baselineBlock(page: Page, { baseline, results }: Report): string[] {
  if (!baseline) return [];
  const { stale } = baseline;
  const accepted = failuresOf(withFindings(results, (finding) => finding.baseline === "accepted")).flatMap(
    ({ findings }) => findings,
  ).length;
  const newRules = rulesOf(withFindings(results, (finding) => finding.baseline === "new-rule"));
  const staleLines = page.fold(
    stale,
    STALE_SHOWN,
    ({ rule, subject, revisions }) =>
      page.bullet(
        `${rule}${subject ? ` for ${subject}` : ""} (${revisionList(REVISIONS.filter((revision) => revisions.includes(revision)))})`,
      ),
    "entries",
  );
  return page.section("Baseline", [
    ...page.prose(`${baseline.file} ${baselineState(baseline, accepted)}`, 2),
    ...(newRules.length > 0
      ? page.prose(
          `These rules are newer than it, so they only warn until --update-baseline: ${newRules.join(", ")}.`,
          2,
        )
      : []),
    ...(stale.length > 0
      ? [page.colors.red("✗ These entries no longer fail. Remove them with --update-baseline."), ...indent(staleLines)]
      : []),
  ]);
}
