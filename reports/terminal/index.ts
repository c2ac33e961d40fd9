import type { RenderOptions } from "../formats.js";
import type { Report } from "../report.js";
import { baselineBlock } from "./baseline.js";
import { clientBlock } from "./client.js";
import { diagnosisBlock } from "./diagnosis.js";
import { matrixBlock } from "./matrix.js";
import { notesBlock } from "./notes.js";
import { joinBlocks, Page } from "./page.js";
import { identityBlock, profileBlock } from "./profile.js";
import { sharesBlock } from "./shares.js";
import { verdictBlock } from "./verdict.js";

/** The lines of one part of the page, or none. */
type Section = (page: Page, report: Report, options: RenderOptions) => string[];

/** In lines. */
const SCREEN = 40;

const diagnosis: Section = (page, report) => (report.diagnosis ? diagnosisBlock(page, report.diagnosis) : []);

/** The page, from top to bottom. A few lines that other formats should show too belong in `notes/index.ts`. */
const SECTIONS: readonly Section[] = [
  verdictBlock,
  (page, report) => (page.verbose ? profileBlock(page, report) : identityBlock(page, report)),
  diagnosis,
  sharesBlock,
  baselineBlock,
  clientBlock,
  (page, report) => (page.verbose ? matrixBlock(page, report) : []),
  notesBlock,
];

export function renderTerminal(report: Report, options: RenderOptions): string {
  const page = new Page(options);
  const blocks = SECTIONS.map((section) => section(page, report, options)).filter(({ length }) => length > 0);
  const hasScrolled = blocks.flat().length + blocks.length - 1 > SCREEN;
  return joinBlocks([...blocks, hasScrolled ? verdictBlock(page, report, options) : []]);
}

/** Only why a run fell short, for stderr while a machine format has stdout. */
export function renderShortfall(report: Report, options: RenderOptions): string {
  const page = new Page(options);
  return joinBlocks([verdictBlock, diagnosis, clientBlock].map((section) => section(page, report, options)));
}
