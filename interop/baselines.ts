import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { entriesOf } from "../library/baseline-format.js";
import { subjectsCovering, type BaselineEntry } from "../reports/report.js";
import { groupBy } from "../reports/summary.js";
import { jsonText, type Run } from "./matrix.js";
import { directoryOf, type Sdk } from "./sdks.js";

/** The `baseline` or the `report` of one SDK on one transport. */
export function fileOf(kind: "baseline" | "report", sdk: Pick<Sdk, "id">, transport: Run["transport"]): string {
  return join(directoryOf(sdk), `${kind}.${transport === "stdio" ? "stdio" : "http"}.json`);
}

export function readBaseline(sdk: Pick<Sdk, "id">, transport: Run["transport"]): { failures: BaselineEntry[] } {
  const stored = JSON.parse(readFileSync(fileOf("baseline", sdk, transport), "utf8")) as { failures: BaselineEntry[] };
  return { failures: entriesOf(stored.failures).map((entry) => ({ ...entry, transport: undefined })) };
}

/**
 * Leaves only what this run saw fail, by the matrix's subjects.
 * The checker's own update also keeps the entries of rules that were skipped or
 * removed, and writes `knownRules`, which would let the failures of a new rule pass unread.
 */
export function trimBaseline(sdk: Sdk, run: Run): void {
  const { failures } = readBaseline(sdk, run.transport);
  const broad = failures.map((entry) => ({ ...entry, subject: subjectsCovering(entry.subject ?? "").at(-1) }));
  const seen = [...groupBy(broad, ({ rule, subject }) => `${rule} ${subject}`).values()].flatMap((group) => {
    const entry = group.find(({ needs }) => !needs) ?? group[0];
    const same = run.failures.filter(
      ({ rule, subject = "" }) => rule === entry.rule && subject === (entry.subject ?? ""),
    );
    return same.length > 0 ? { ...entry, revisions: same.flatMap(({ revisions }) => revisions).sort() } : [];
  });
  writeFileSync(fileOf("baseline", sdk, run.transport), jsonText({ formatVersion: 1, failures: seen }));
}
