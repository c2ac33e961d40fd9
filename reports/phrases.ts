import { REVISIONS } from "../schemas/revisions.js";
import type { BaselineOutcome, Finding, Level, Result, Revision, ServerProfile } from "./report.js";
import { groupBy, type Failure } from "./summary.js";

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

/** The revisions under which a rule fails, with the level where it is not the strongest. */
export function spanText({ lead, results }: Failure): string {
  return levelSpans(results)
    .map(([level, list]) => (level === lead.level ? list : `${level} in ${list}`))
    .join("; ");
}

/** What is known of the SDK's part in these findings of a result. */
export function sdkNote({ sdks: [sdk] = [], cure }: Result, findings: readonly Finding[]): string | undefined {
  const isSdks = sdk && findings.some(({ owner }) => owner === "sdk");
  if (isSdks)
    return `A minimal server on ${sdk.name} ${sdk.version} fails this too. ${sdk.reason} ${cure ?? ""}`.trim();
  return findings.some(({ owner }) => owner === "unknown") ? cure : undefined;
}

export function locationText({ file, line }: NonNullable<Finding["location"]>): string {
  return `${file}:${line}`;
}

/** What the server offers, as in `14 tools, 1 prompt`. */
export function offerText({ tools, prompts, resources, resourceTemplates }: ServerProfile): string {
  const lists = { tool: tools, prompt: prompts, resource: resources, "resource template": resourceTemplates };
  return Object.entries(lists)
    .flatMap(([noun, { length }]) => (length > 0 ? count(length, noun) : []))
    .join(", ");
}

export function sdkText({ sdk }: ServerProfile): string | undefined {
  return sdk ? `${sdk.name} ${sdk.version ?? ""}`.trim() : undefined;
}

/** Reads on after the name of the baseline's file. */
export function baselineState({ updated, notUpdated }: BaselineOutcome, accepted: number): string {
  const accepts = `accepts ${count(accepted, "finding")}.`;
  if (notUpdated) return `was not written, since the server was not judged in full. It ${accepts}`;
  return updated ? `was written, and ${accepts}` : accepts;
}
