import { stripVTControlCharacters } from "node:util";
import type { Diagnosis } from "../report.js";
import { evidenceLines, LONGEST_LINE } from "./findings.js";
import { indent, type Page } from "./page.js";

const STDERR_LINES_SHOWN = 20;

export function diagnosisBlock(page: Page, { message, evidence, exit, stderr, fix }: Diagnosis): string[] {
  return [
    page.colors.red(page.colors.bold("✗ Diagnosis")),
    ...indent([
      ...page.prose(message, 2),
      ...evidenceLines(page, evidence),
      ...(exit ? page.field("exit", exit.signal ? `signal ${exit.signal}` : `status ${exit.code}`) : []),
      ...page.labelled("stderr", stderrLines(page, stderr ?? "")),
      ...page.field("fix", fix),
    ]),
  ];
}

/** A log's own colours and layout are noise, where in a protocol message they would be the fault. */
export function stderrLines(page: Page, stderr: string): string[] {
  const lines = stripVTControlCharacters(stderr)
    .replaceAll("\t", "  ")
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== "");
  const tail = page.verbose ? lines : lines.slice(-STDERR_LINES_SHOWN);
  return tail.map((line) => `${page.colors.dim("│")} ${page.clip(line, LONGEST_LINE)}`);
}
