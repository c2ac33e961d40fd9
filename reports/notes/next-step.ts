import { gate } from "../gate.js";
import { sharesOf } from "../owners.js";
import { NEEDS_CALL, type Report, type Result } from "../report.js";
import { withFindings } from "../summary.js";
import type { Note, NoteOptions } from "./note.js";

const PROGRAM = "npx mcp-conformance";
/** What the terminal puts before the command. */
const MARGIN = 15;
/** Every shell reads these as themselves between double quotes. */
const QUOTABLE = /^[\w @+=:,./'-]+$/;

/** The one command to run next. A diagnosis has its own advice. */
export function nextStep(report: Report, options: NoteOptions): Note {
  return { label: "Next", lines: (!report.diagnosis && stepFor(report, options)) || [] };
}

function stepFor(report: Report, options: NoteOptions): string[] | undefined {
  const { outcome, failures } = gate(report, options.failOn);
  if (outcome === "unjudged") return undefined;
  const again = (flags: string, why: string): string[] => [commandOf(options, flags), why];
  const firstOwn = (results: readonly Result[]): string | undefined => {
    const open = withFindings(results, ({ baseline }) => !baseline);
    return sharesOf(report, open).find(({ owner }) => owner !== "sdk")?.failures[0]?.lead.rule;
  };
  const rule = firstOwn(outcome === "failed" ? failures : report.results);
  if (rule !== undefined) {
    const isShown = options.verbose || options.exchanges;
    return isShown ? undefined : again(`--rule ${rule}`, "shows the exchange, and a line that reproduces it");
  }
  if (report.baseline && outcome === "failed") {
    return again("--update-baseline", "makes the baseline accept exactly what fails today");
  }
  const canCall = report.server.tools.some(isReadOnly) && report.results.some(({ message }) => message === NEEDS_CALL);
  if (outcome === "passed" && canCall && !report.run.called?.length) {
    return again("--call-read-only", "also runs the tools that claim to be read-only");
  }
  if (report.baseline || report.client) return undefined;
  const accepts = outcome === "failed" ? "accepts the SDK's faults in a baseline, and " : "";
  return [initCommand(options), `${accepts}sets up the gate for CI`];
}

function isReadOnly({ annotations }: Record<string, unknown>): boolean {
  return annotations instanceof Object && "readOnlyHint" in annotations && annotations.readOnlyHint === true;
}

function commandOf({ typed, width }: NoteOptions, flags: string): string {
  return (typed && lineOf([PROGRAM, flags], typed, width)) ?? `${PROGRAM} ${flags} <the same options>`;
}

/** Without a target, `init` finds the project's own. */
function initCommand({ typed = [], width }: NoteOptions): string {
  const isTarget = typed.every((word) => !word.startsWith("--") || word === "--server" || word === "--url");
  return (isTarget && lineOf([PROGRAM, "init"], typed, width)) || `${PROGRAM} init`;
}

/** A command that was wrapped or cut would not run, so there is none unless it fits. */
function lineOf(start: readonly string[], words: readonly string[], width = Infinity): string | undefined {
  const line = [...start, ...words.map((word) => (/[ ']/.test(word) ? `"${word}"` : word))].join(" ");
  return words.every((word) => QUOTABLE.test(word)) && line.length <= width - MARGIN ? line : undefined;
}
