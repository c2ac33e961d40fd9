import type { RuleChoice } from "../harness/rules/rule.js";
import {
  itemIn,
  OWNERS,
  REVISION_SPOKEN,
  type Finding,
  type Owner,
  type Report,
  type Result,
  type ServerProfile,
} from "../reports/report.js";
import { readShipped } from "../schemas/shipped.js";
import { wayOf, type Failure, type Matrix, type Release, type Run } from "./sdk-matrix.js";

const MATRIX = JSON.parse(readShipped("interop/matrix.json")) as Matrix;

/** What a minimal server on one release did with one rule, under one revision and transport. */
interface Trial {
  readonly release: Release;
  readonly failures: readonly Failure[];
  /** False where the minimal server has nothing that the rule is about. */
  readonly judged: boolean;
}

interface Attribution {
  readonly owner: Owner;
  readonly same?: { readonly release: Release; readonly failure: Failure };
}

/** Says of each failure whose it is, by what minimal servers on the same SDK did. */
export function withOwners(report: Report, { sdks }: Pick<Matrix, "sdks"> = MATRIX): Report {
  const { server } = report;
  const releases = sdks.filter((release) => release.package === server.sdk?.name);
  const near = nearest(releases, server);
  const predatesAll = releases[0] !== undefined && predates(server, releases[0]);
  const lineage = sdks.filter(({ name }) => name === near[0]?.name);
  const owned = (result: Result): Result => {
    const trialsOn = (some: readonly Release[]): Trial[] => some.flatMap((each) => trialsOf(each, result, server));
    const trials = trialsOn(near);
    // Without a version, the server may be on a release from before a fault was mended.
    const isMended = !trials.some(hasFailed) && trialsOn(releases).some(hasFailed);
    const isOlder = predatesAll || (isMended && !server.sdk?.version);
    const all = (result.findings ?? []).map((finding) => ({ finding, ...attribute(finding, result, trials, isOlder) }));
    const owner = OWNERS.find((each) => all.some((one) => one.owner === each)) ?? "unknown";
    const same = all.find((one) => one.same)?.same;
    const version = server.sdk?.version ?? same?.release.version ?? "0";
    const passing = firstToPass(trialsOn(lineage.filter((release) => compare(release.version, version) > 0)));
    const cure =
      same?.failure.cure ?? (passing && upgradeHint(passing, same !== undefined, isOlder && owner === "unknown"));
    return {
      ...result,
      findings: all.map((one) => ({ ...one.finding, owner: one.owner })),
      owner,
      ...(same && { sdks: [{ name: same.release.name, version: same.release.version, reason: same.failure.reason }] }),
      ...(cure && { cure }),
    };
  };
  return { ...report, results: report.results.map((result) => (result.status === "fail" ? owned(result) : result)) };
}

/** Whether every measured release of the SDK fails the rule there. */
export const isKnownFault: RuleChoice["isKnownFault"] = (sdk, { rule, revision }, transport) => {
  const trials = MATRIX.sdks
    .filter((release) => release.package === sdk)
    .flatMap((release) => trialsOf(release, { rule, revision }, { transport }));
  return trials.length > 0 && trials.every(hasFailed);
};

function attribute(finding: Finding, result: Result, trials: readonly Trial[], isOlder: boolean): Attribution {
  if (result.level === "DEFECT") return { owner: "server" };
  if (result.rule === REVISION_SPOKEN) return { owner: "unknown" };
  const { subject, wording } = wayOf(finding);
  const isOwnItem = itemIn(finding.subject) !== undefined;
  const alike = trials.flatMap(({ release, failures }) =>
    failures.flatMap((failure) => (answerIn(failure.subject) === answerIn(subject) ? { release, failure } : [])),
  );
  const same = alike.findLast(({ failure }) => failure.subject === subject && failure.wording === wording);
  // What a minimal server's tool does wrong may be that tool's fault, until someone has read the finding.
  if (same) return isOwnItem && same.failure.unread ? { owner: "unknown" } : { owner: "sdk", same };
  if (isOwnItem) return { owner: "server" };
  // The same answer in other words, or to another method, may come from the author or from the SDK.
  const isCleared = !isOlder && alike.length === 0 && trials.some(({ judged }) => judged);
  return { owner: isCleared ? "server" : "unknown" };
}

/** What a subject's brackets hold, unless that is only the method. */
function answerIn(subject: string): string | undefined {
  return /\([^()/]*\)$/.exec(subject)?.[0];
}

function trialsOf(
  release: Release,
  { rule, revision }: Pick<Result, "rule" | "revision">,
  server: Pick<ServerProfile, "transport">,
): Trial[] {
  return runsOf(release, server)
    .filter(({ revisions }) => revisions.includes(revision))
    .map((run) => {
      const ofRule = run.failures.filter((failure) => failure.rule === rule);
      const failures = ofRule.filter(({ revisions }) => revisions.includes(revision));
      const judged = run.transport === server.transport && (ofRule.length > 0 || run.passed.includes(rule));
      return { release, failures, judged };
    });
}

/** HTTP+SSE is not measured. A fault that shows on another transport too is the SDK's, but a pass there clears nothing. */
function runsOf({ runs }: Release, { transport }: Pick<ServerProfile, "transport">): Run[] {
  return runs.filter((run) => transport === "http+sse" || run.transport === transport);
}

/** The measured releases on either side of the server's. Without a version, the revisions that it speaks date it. */
function nearest(releases: readonly Release[], server: ServerProfile): readonly Release[] {
  const version = server.sdk?.version;
  if (!version) {
    const alike = releases.filter((release) => ceilingOf(release, server) === server.ceiling);
    return alike.length > 0 && server.unasked.length === 0 ? alike : releases;
  }
  const below = releases.findLast((release) => compare(release.version, version) <= 0);
  const above = releases.find((release) => compare(release.version, version) >= 0);
  return releases.filter((release) => release === below || release === above);
}

/** Whether the SDK is older than any release that was measured, and so may have faults that those have not. */
function predates(server: ServerProfile, oldest: Release): boolean {
  const version = server.sdk?.version;
  if (version) return compare(version, oldest.version) < 0;
  return [...server.revisions, ...server.unasked].every((revision) => revision < ceilingOf(oldest, server));
}

function ceilingOf(release: Release, server: ServerProfile): string {
  return runsOf(release, server)[0]?.revisions.at(-1) ?? "";
}

/** The first release from which on the rule passes. */
function firstToPass(trials: readonly Trial[]): Release | undefined {
  const since = trials.slice(trials.findLastIndex(hasFailed) + 1);
  return since.find(({ judged }) => judged)?.release;
}

function hasFailed({ failures }: Trial): boolean {
  return failures.length > 0;
}

function upgradeHint({ package: name, version }: Release, isSdks: boolean, mayBeSdks: boolean): string | undefined {
  if (isSdks) return `Upgrade: ${name} ${version} passes.`;
  return mayBeSdks ? `A minimal server on ${name} ${version} passes, and your release may be older.` : undefined;
}

function compare(a: string, b: string): number {
  const [left = [], right = []] = [a, b].map((version) => version.split(".", 3).map((part) => parseInt(part)));
  return left.map((part, index) => part - (right[index] ?? 0)).find(Boolean) ?? 0;
}
