import { REVISION_SPOKEN, subjectsCovering, type Report, type Result } from "../report.js";
import {
  CHANGE_KINDS,
  COMPARISON_FORMAT_VERSION,
  type Change,
  type ComparedSide,
  type Comparison,
  type ConformanceChange,
  type OneSidedResult,
} from "./comparison.js";
import { callChanges } from "./calls.js";
import { lostExtensions } from "./extensions.js";
import { interfaceChanges } from "./interface.js";
import { protocolChanges } from "./protocol.js";
import { viewsOf } from "./views.js";

export async function compareReports(before: Report, after: Report, signal?: AbortSignal): Promise<Comparison> {
  const views = viewsOf(before, after);
  const rank = ({ kind, standsOut }: Change): number => CHANGE_KINDS.indexOf(kind) - (standsOut ? 0.5 : 0);
  const changes = [
    ...protocolChanges(before.server, after.server, views),
    ...lostExtensions(before, after),
    ...(await interfaceChanges(before, after, views, signal)),
    ...callChanges(before, after),
  ].sort((a, b) => rank(a) - rank(b));
  const [old, now] = [ranIn(before), ranIn(after)];
  const [regressions, fixes] = [failingOnlyIn(now, old), failingOnlyIn(old, now)];
  return {
    formatVersion: COMPARISON_FORMAT_VERSION,
    old: sideOf(before),
    new: sideOf(after),
    changes,
    regressions,
    fixes,
    oneSided: [...ranOnlyIn("old", old, now), ...ranOnlyIn("new", now, old)],
    bump: bumpFor(changes, regressions.length + fixes.length > 0),
  };
}

function bumpFor(changes: readonly Change[], conformanceChanged: boolean): Comparison["bump"] {
  if (changes.some(({ kind }) => kind === "breaking")) return "major";
  if (changes.some(({ kind }) => kind === "safe")) return "minor";
  return changes.length > 0 || conformanceChanged ? "patch" : "none";
}

function sideOf({ target, server: { name, version, revisions } }: Report): ComparedSide {
  return { target, name, version, revisions };
}

type Ran = ReadonlyMap<string, Result>;

function ranIn({ results }: Report): Ran {
  const ran = results.filter(
    ({ rule, status }) => rule !== REVISION_SPOKEN && (status === "pass" || status === "fail"),
  );
  return new Map(ran.map((result) => [`${result.rule} ${result.revision}`, result]));
}

function findingsOf({ status, findings, message }: Result): { subject: string; message: string }[] {
  return status === "fail" ? (findings ?? [{ subject: "", message }]) : [];
}

function failingOnlyIn(side: Ran, other: Ran): ConformanceChange[] {
  return [...side].flatMap(([key, result]) => {
    const counterpart = other.get(key);
    if (!counterpart) return [];
    const [own, others] = [findingsOnlyIn(result, counterpart), findingsOnlyIn(counterpart, result)];
    // An empty subject of 0.1.0 stands for whatever has no other match.
    if (others.some(({ subject }) => subject === "")) return [];
    const { rule, revision, level, spec, fix } = result;
    return own
      .filter(({ subject }) => subject !== "" || others.length === 0)
      .map(({ subject, message }) => ({ rule, revision, level, subject, message, spec, fix }));
  });
}

function findingsOnlyIn(result: Result, other: Result): ReturnType<typeof findingsOf> {
  const shared = new Set(findingsOf(other).map(({ subject }) => subject));
  // A report of 0.1.0 has broader subjects, and may be on either side.
  const covered = new Set([...shared].flatMap(subjectsCovering));
  return findingsOf(result).filter(
    ({ subject }) => !covered.has(subject) && !subjectsCovering(subject).some((name) => shared.has(name)),
  );
}

function ranOnlyIn(name: OneSidedResult["side"], side: Ran, other: Ran): OneSidedResult[] {
  return [...side]
    .filter(([key]) => !other.has(key))
    .map(([, { rule, revision, level, status, message }]) => ({ rule, revision, level, side: name, status, message }));
}
