import type { RenderOptions } from "../formats.js";
import type { Report } from "../report.js";
import { verdictOf } from "../verdict.js";
import { hang, type Page } from "./page.js";

export function verdictBlock(page: Page, report: Report, { failOn }: Pick<RenderOptions, "failOn">): string[] {
  const { bold, green, red } = page.colors;
  const { outcome, headline, detail, whose } = verdictOf(report, failOn);
  const margin = headline.length + 2;
  const lines = [detail, whose].flatMap((text) => (text ? page.prose(text, margin) : []));
  return hang(`${(outcome === "passed" ? green : red)(bold(headline))}  `, margin, lines);
}
