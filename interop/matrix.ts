import { readFileSync, writeFileSync } from "node:fs";
import { wayOf, type Failure, type Matrix, type Release, type Run } from "../library/sdk-matrix.js";
import type { Report } from "../reports/report.js";
import { byText, groupBy, rulesOf } from "../reports/summary.js";
import { noteOn } from "./notes.js";

const FILE = new URL("matrix.json", import.meta.url);

export function readMatrix(): Matrix {
  return JSON.parse(readFileSync(FILE, "utf8")) as Matrix;
}

/** Indented JSON with each list of revisions or rules on one line. */
export function writeMatrix(matrix: Matrix): void {
  const text = JSON.stringify(matrix, undefined, 2);
  const list = /(?<="(?:revisions|passed)": \[)[^\]]*/g;
  writeFileSync(FILE, `${text.replace(list, (items) => items.trim().replace(/\s+/g, " "))}\n`);
}

/** What the matrix keeps of a report. */
export function runOf(id: string, transport: Run["transport"], { server, results }: Report): Run {
  const findings = results.flatMap(({ findings = [], rule, level, revision }) =>
    findings.map((finding) => ({ way: { rule, level, ...wayOf(finding) }, revision, message: finding.message })),
  );
  const failures = [...groupBy(findings, ({ way }) => Object.values(way).join(" "))]
    .sort(([a], [b]) => byText(a, b))
    .map(([, group]): Failure => {
      const { way, message } = group[0];
      const { reason, cure } = noteOn(id, transport, way.rule) ?? {};
      const revisions = [...new Set(group.map(({ revision }) => revision))].sort();
      return { ...way, revisions, ...(reason ? { reason } : { reason: message, unread: true }), ...(cure && { cure }) };
    });
  const failed = new Set(rulesOf(failures));
  const passed = rulesOf(results.filter(({ rule, status }) => status === "pass" && !failed.has(rule))).sort();
  return { transport, revisions: server.revisions, failures, passed };
}

/** How the stored entry of a release differs from what was just measured. */
export function differences(stored: Release | undefined, measured: Release): string[] {
  const [old, now] = [stored ? facts(stored) : [], facts(measured)];
  return [
    ...old.filter((fact) => !now.includes(fact)).map((fact) => `Only in matrix.json: ${fact}`),
    ...now.filter((fact) => !old.includes(fact)).map((fact) => `Not in matrix.json: ${fact}`),
  ];
}

function facts({ runs, ...release }: Release): string[] {
  return [
    JSON.stringify(release),
    ...runs.flatMap(({ transport, revisions, failures, passed }) => [
      `${transport} speaks ${revisions.join(", ")}`,
      // A finding's own message can hold a port or an id.
      ...failures.map((each) => `${transport} fails ${JSON.stringify(each.unread ? { ...each, reason: "" } : each)}`),
      ...passed.map((rule) => `${transport} passes ${rule}`),
    ]),
  ];
}
