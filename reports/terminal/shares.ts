import type { RenderOptions } from "../formats.js";
import { sdkReason, sharesOf } from "../owners.js";
import type { Report } from "../report.js";
import { withFindings, type Failure } from "../summary.js";
import { badgeOf, failureBlock } from "./findings.js";
import { hang, type Page } from "./page.js";

/** Of a badge such as `! SHOULD`, and a space. */
const BADGE_WIDTH = 9;

/** The author's failures with their fixes, then the SDK's at a line each. */
export function sharesBlock(page: Page, report: Report, { exchanges = false }: RenderOptions): string[] {
  const inFull = page.verbose || exchanges;
  const results = withFindings(report.results, ({ baseline }) => inFull || baseline !== "accepted");
  const blocks = sharesOf(report, results).map(({ owner, heading, failures }) => [
    page.colors.bold(heading),
    ...failures.flatMap((failure, index) =>
      owner === "sdk" && !inFull
        ? sdkLines(page, failure)
        : [...(inFull && index > 0 ? [""] : []), ...failureBlock(page, failure, inFull)],
    ),
  ]);
  return blocks.flatMap((block, index) => (index > 0 ? ["", ...block] : block));
}

function sdkLines(page: Page, { lead }: Failure): string[] {
  const { rule, level, cure } = lead;
  const margin = BADGE_WIDTH + rule.length + 2;
  const whole = cure && page.prose(`${sdkReason(lead)} ${cure}`, margin);
  const text = whole?.length === 1 ? whole[0] : page.line(sdkReason(lead), margin);
  const rest = cure && whole?.length !== 1 ? page.prose(cure, BADGE_WIDTH) : [];
  const badge = badgeOf(page, level) + " ".repeat(BADGE_WIDTH - level.length - 2);
  return hang(badge, BADGE_WIDTH, [`${rule}  ${page.colors.dim(text)}`, ...rest]);
}
