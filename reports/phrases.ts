import { REVISIONS } from "../schemas/revisions.js";
import type { BaselineOutcome, Level, Result, Revision } from "./report.js";
import { groupBy } from "./summary.js";

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Oldest first, with three or more in a row as a range. */
export function revisionList(revisions: readonly Revision[]): string {
  const present = REVISIONS.filter((revision) => revisions.includes(revision));
  // Within a run, each revision is the same distance from its place in the full list.
  const runs = groupBy(present, (revision) => REVISIONS.indexOf(revision) - present.indexOf(revision));
  return [...runs.values()].map((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run.join(", "))).join(", ");
}

/** Each level with the revisions where it holds, in the order given. */
export function levelSpans(entries: readonly { level: Level; revision: Revision }[]): [Level, string][] {
  return [...groupBy(entries, ({ level }) => level)].map(([level, group]) => [
    level,
    revisionList(group.map(({ revision }) => revision)),
  ]);
}

/** Whether the fault may be the SDK's, in one sentence. */
export function sdkNote({ sdks = [] }: Result): string | undefined {
  const names = sdks.map(({ name, version }) => `${name} ${version.split(".", 2).join(".")}`);
  const last = names.pop();
  return last && `A minimal server on ${names.length > 0 ? `${names.join(", ")} or ` : ""}${last} fails this too.`;
}

/** Reads on after the name of the baseline's file. */
export function baselineState({ updated, notUpdated }: BaselineOutcome, accepted: number): string {
  const accepts = `accepts ${count(accepted, "finding")}.`;
  if (notUpdated) return `was not written, since the server was not judged in full. It ${accepts}`;
  return updated ? `was written, and ${accepts}` : accepts;
}
