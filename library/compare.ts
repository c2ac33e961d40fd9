import { existsSync, statSync } from "node:fs";
import { maskReport } from "../harness/secrets/index.js";
import type { Comparison } from "../reports/compare/comparison.js";
import { compareReports } from "../reports/compare/index.js";
import { doubtfulLists, unreadList } from "../reports/compare/lists.js";
import type { Report } from "../reports/report.js";
import { checkUnmasked, type Unmasked } from "./check.js";
import { rejectUnknownOptions, type CheckOptions } from "./options.js";
import { readReport, reportIn } from "./saved-report.js";
import { UsageError } from "./usage.js";

/** A command, a URL or the path of a saved JSON report; a program with its arguments; a report; or options for `check`. */
export type Side = string | readonly string[] | Report | CheckOptions;

/** These apply to both sides, where they are live. */
export type CompareOptions = Omit<CheckOptions, "server" | "url" | "from" | "name" | "baseline" | "updateBaseline">;

/**
 * Says what changed between two versions of a server. It never prints or exits. A side that cannot be judged or read
 * rejects with a `UsageError` that says which.
 */
export function compare(before: Side, after: Side, options: CompareOptions = {}): Promise<Comparison> {
  return compareBy(before, after, options, checkUnmasked);
}

/** `judge` checks a live side. */
export async function compareBy(
  before: Side,
  after: Side,
  options: CompareOptions,
  judge: typeof checkUnmasked,
): Promise<Comparison> {
  rejectUnknownOptions(options);
  // Files are read first, so that a bad one costs no launch.
  const sides = [await onSide("old", () => resolve(before)), await onSide("new", () => resolve(after))] as const;
  const failed = new AbortController();
  const signal = AbortSignal.any([failed.signal, options.signal ?? []].flat());
  const hasSavedSide = sides.some((side) => "results" in side);
  const secrets: Unmasked["secrets"][] = [];
  const run = (name: string, side: Report | CheckOptions): Promise<Report> =>
    onSide(name, async () => {
      if ("results" in side) return judged(side);
      const { header, cwd, ...general } = options;
      const live = await judge({
        ...general,
        ...(side.url === undefined ? { cwd } : { header }),
        ...side,
        signal,
      });
      secrets[sides.indexOf(side)] = live.secrets;
      const masked = structuredClone(live.report);
      maskReport(masked, live.secrets);
      judged(masked);
      // A saved report is masked, so only a masked one is its like.
      return hasSavedSide ? masked : { ...live.report, diagnosis: masked.diagnosis };
    }).catch((error: unknown) => {
      failed.abort(error);
      throw error;
    });
  const first = run("old", sides[0]);
  // Two versions of a server share their files, so the calls of one must not run into those of the other.
  const turn = options.callReadOnly || [options.call ?? []].flat().length > 0 ? first : Promise.resolve();
  const [old, now] = await Promise.allSettled([first, turn.then(() => run("new", sides[1]))]);
  if (old.status === "rejected" || now.status === "rejected") throw signal.reason;
  const [{ diagnosis }, { diagnosis: other }] = [old.value, now.value];
  if (diagnosis && diagnosis.message === other?.message)
    throw new UsageError(`Both sides: ${diagnosis.message} ${diagnosis.fix}`);
  // It would show every item as removed, or hide that one was.
  const doubtful = doubtfulLists(now.value).find(({ name }) => old.value.server[name].length > 0);
  if (doubtful)
    throw new UsageError(
      `The new side: The report does not show that ${doubtful.method} was read, so what it offers is unknown. Check the server again.`,
    );
  // The copy keeps a caller's own reports as they are.
  const comparison = structuredClone(await compareReports(old.value, now.value, options.signal));
  maskReport(comparison, secrets.flat(), [old.value.server, now.value.server]);
  return comparison;
}

async function resolve(side: Side): Promise<Report | CheckOptions> {
  if (typeof side === "string") {
    if (/^https?:\/\//i.test(side)) return { url: side };
    return isReportPath(side) ? readReport(side) : { server: side };
  }
  if (typeof side !== "object" || side === null)
    throw new UsageError("It must be a command, a URL, a report or its path.");
  if (isList(side)) return { server: side };
  return "results" in side || "formatVersion" in side ? reportIn(side) : side;
}

function isList(side: Side): side is readonly string[] {
  return Array.isArray(side);
}

/** A file that cannot be run is no command. Nor is a lone word that ends in .json, whether or not it exists. */
function isReportPath(text: string): boolean {
  if (!existsSync(text)) return /^\S+\.json$/i.test(text);
  const runnable =
    process.platform === "win32" ? /\.(?:exe|cmd|bat)$/i.test(text) : (statSync(text).mode & 0o111) !== 0;
  return /\.json$/i.test(text) || !runnable;
}

/** A tool that only one side has is a change, not a mistake in `--call`. */
function judged(report: Report): Report {
  const { diagnosis, judged: revisions, server } = report;
  if (diagnosis && diagnosis.cause !== "unknown-tool") {
    throw new UsageError(
      [diagnosis.message, diagnosis.stderr && `Its stderr ends with: ${diagnosis.stderr.slice(-400)}`, diagnosis.fix]
        .filter(Boolean)
        .join(" "),
    );
  }
  if (revisions.length === 0)
    throw new UsageError(
      `It speaks none of the revisions in --spec, but ${server.revisions.join(", ") || "none that was asked for"}.`,
    );
  const unread = unreadList(report);
  if (unread) throw new UsageError(`${unread} Check the server again once it gives the whole list.`);
  return report;
}

async function onSide<T>(name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof UsageError && !/^The (?:old|new) side/.test(error.message)
      ? new UsageError(`The ${name} side: ${error.message}`)
      : error;
  }
}
