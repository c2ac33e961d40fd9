import { readFileSync, writeFileSync } from "node:fs";
import { subjectsCovering, type Level, type Report, type Revision } from "../reports/report.js";
import { groupBy } from "../reports/summary.js";

interface Matrix {
  formatVersion: 1;
  sdks: MeasuredSdk[];
}

export interface MeasuredSdk {
  id: string;
  name: string;
  version: string;
  package: string;
  runs: Run[];
}

export interface Run {
  transport: "stdio" | "streamable-http";
  revisions: Revision[];
  failures: Failure[];
}

/** A rule whose level differs between revisions has one of these for each level. */
export interface Failure {
  rule: string;
  level: Level;
  subject?: string;
  revisions: Revision[];
  reason: string;
}

const FILE = new URL("matrix.json", import.meta.url);

export function readMatrix(): Matrix {
  return JSON.parse(readFileSync(FILE, "utf8")) as Matrix;
}

export function writeMatrix(matrix: Matrix): void {
  writeFileSync(FILE, jsonText(matrix));
}

/** Indented JSON with each list of revisions on one line. */
export function jsonText(value: unknown): string {
  const text = JSON.stringify(value, undefined, 2);
  return `${text.replace(/(?<="revisions": \[)[^\]]*/g, (list) => list.trim().replace(/\s+/g, " "))}\n`;
}

/** What the matrix keeps of a report that was held against a baseline. Its subjects name no fault. */
export function runOf(transport: Run["transport"], { server, results }: Report): Run {
  const findings = results.flatMap(({ findings = [], ...result }) =>
    findings.map(({ subject, reason = "" }) => ({ ...result, subject: subjectsCovering(subject).at(-1), reason })),
  );
  const failures = [...groupBy(findings, ({ rule, subject, level }) => `${rule} ${subject} ${level}`)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, group]): Failure => {
      const { rule, level, subject, reason } = group[0];
      return {
        rule,
        level,
        ...(subject && { subject }),
        revisions: [...new Set(group.map(({ revision }) => revision))].sort(),
        reason,
      };
    });
  return { transport, revisions: server.revisions, failures };
}

/** What is wrong with the stored entry of an SDK, given what was just measured. */
export function differences(stored: MeasuredSdk | undefined, measured: MeasuredSdk): string[] {
  const [old, now] = [stored ? facts(stored) : [], facts(measured)];
  return [
    ...old.filter((fact) => !now.includes(fact)).map((fact) => `Only in matrix.json: ${fact}`),
    ...now.filter((fact) => !old.includes(fact)).map((fact) => `Not in matrix.json: ${fact}`),
  ];
}

function facts({ runs, ...sdk }: MeasuredSdk): string[] {
  return [
    JSON.stringify(sdk),
    ...runs.flatMap(({ transport, revisions, failures }) => [
      `${transport} speaks ${revisions.join(", ")}`,
      ...failures.map((failure) => `${transport} fails ${JSON.stringify(failure)}`),
    ]),
  ];
}
