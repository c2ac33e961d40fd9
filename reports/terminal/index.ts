import type { RenderOptions } from "../formats.js";
import { count } from "../phrases.js";
import { NEEDS_CALL, type Report } from "../report.js";
import { failuresOf, reasonsOf, rulesOf, withoutAccepted, type Reason } from "../summary.js";
import { clientBlock } from "./client.js";
import { diagnosisBlock, failureBlock } from "./findings.js";
import { matrixBlock } from "./matrix.js";
import { indent, joinBlocks, Page } from "./page.js";
import { profileBlock } from "./profile.js";
import { verdictBlock } from "./verdict.js";
import { baselineBlock } from "./baseline.js";

const OBSERVATIONS_SHOWN = 5;
const SKIPS_SHOWN = 3;
const BLOCKS_SHOWN = 8;

/** What needs acting on comes last, where a terminal leaves it in view. */
export function renderTerminal(report: Report, options: RenderOptions): string {
  const page = new Page(options);
  const { results, server, diagnosis } = report;
  const observations = page.fold(server.observations, OBSERVATIONS_SHOWN, (text) => page.bullet(text), "observations");
  const blocked = reasonsOf(results, "blocked").map(({ message, rules }) => ({
    message: diagnosis && message.includes(diagnosis.message) ? "See the diagnosis." : message,
    rules,
  }));
  return joinBlocks([
    profileBlock(page, report),
    matrixBlock(page, report),
    [
      ...page.section("Observed", observations),
      ...page.section("Skipped", skipLines(page, report)),
      ...page.section("Blocked", reasonLines(page, blocked, BLOCKS_SHOWN)),
    ],
    clientBlock(page, report),
    ...failuresOf(page.verbose ? results : withoutAccepted(results)).map((failure) => failureBlock(page, failure)),
    baselineBlock(page, report),
    diagnosis ? diagnosisBlock(page, diagnosis) : [],
    verdictBlock(page, report, options.failOn),
  ]);
}

/** Only why a run fell short, for stderr while a machine format has stdout. */
export function renderShortfall(report: Report, options: RenderOptions): string {
  const page = new Page(options);
  const diagnosis = report.diagnosis ? diagnosisBlock(page, report.diagnosis) : [];
  return joinBlocks([clientBlock(page, report), diagnosis, verdictBlock(page, report, options.failOn)]);
}

/** The one skip that the user can lift is never folded away. */
function skipLines(page: Page, { results }: Report): string[] {
  const others = reasonsOf(results, "skip").filter(({ message }) => message !== NEEDS_CALL);
  const ran = new Set(rulesOf(results.filter(({ status }) => status !== "skip")));
  const rules = rulesOf(results.filter(({ rule, message }) => message === NEEDS_CALL && !ran.has(rule)));
  const unlock = {
    message: `${NEEDS_CALL}; --call or --call-read-only would unlock ${rules.length === 1 ? "it" : "them"}`,
    rules,
  };
  return [...reasonLines(page, rules.length > 0 ? [unlock] : [], 1), ...reasonLines(page, others, SKIPS_SHOWN)];
}

function reasonLines(page: Page, reasons: readonly Reason[], limit: number): string[] {
  const render = ({ message, rules }: Reason): string[] => [
    ...page.field(count(rules.length, "rule"), message),
    ...(page.verbose ? page.labelled("", indent(rules.map(page.colors.dim))) : []),
  ];
  return page.fold(reasons, limit, render, "reasons");
}
