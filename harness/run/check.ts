import { FORMAT_VERSION, type Diagnosis, type Report } from "../../reports/report.js";
import { REVISIONS } from "../../schemas/revisions.js";
import { LimitExceeded, tookTooLong } from "../basics/limits.js";
import type { RunSettings } from "../basics/settings.js";
import { NAME, VERSION } from "../basics/version.js";
import type { ConnectionPool } from "../client/pool.js";
import type { Access } from "../oauth/access.js";
import { isAboutAuthorization, type RuleChoice } from "../rules/rule.js";
import { LEGACY_REVISIONS } from "../survey/handshake.js";
import type { Listed } from "../survey/sdk.js";
import type { Survey } from "../survey/survey.js";
import type { Target } from "../transports/target.js";
import { conclude, cutShort, transportDiagnosis, withoutToken } from "./conclude.js";
import { describeLeftOut, profileOf, variantsOf } from "./profile.js";
import { Scheduler } from "./scheduler.js";

export interface Judging {
  readonly rules: RuleChoice;
  readonly listed?: Listed;
  readonly access?: Access | undefined;
  readonly amend: Amend;
}

/** Adds to a report what follows from the survey, which does not outlive the run. */
export type Amend = (report: Report, survey: Survey) => Report;

export async function judge(
  pool: ConnectionPool,
  target: Target,
  settings: RunSettings,
  { rules, listed, access, amend }: Judging,
  startedAt: number,
): Promise<Report> {
  const scheduler = new Scheduler(pool, target, rules, settings);
  const run = () => scheduler.run().then(() => lookIntoSessions(scheduler, pool, target, settings));
  let noToken: Diagnosis | undefined;
  let limit: LimitExceeded | undefined;
  try {
    noToken = await access?.obtain();
    if (!noToken) limit = await runToTheEnd({ run }, pool, settings);
    const lockedOut = (noToken ?? transportDiagnosis(scheduler, target))?.cause === "locked-out";
    if (!limit && rules.chosen.some(isAboutAuthorization))
      await surveyAuthorization(scheduler, target, lockedOut, settings, access);
  } finally {
    await access?.close();
    await target.stop?.();
  }

  const judged = REVISIONS.filter((revision) => scheduler.runs.has(revision));
  const stage = settings.render
    ? new (await import("../render/stage.js")).Stage(settings, startedAt, target.secrets)
    : undefined;
  scheduler.survey.stage = stage;
  const { results, diagnosis } = noToken
    ? await withoutToken(scheduler, noToken, settings)
    : limit
      ? cutShort(scheduler, limit)
      : await conclude(scheduler, target, settings).finally(stage?.close);
  settings.signal?.throwIfAborted();
  for (const observation of target.observations?.() ?? []) scheduler.survey.observations.add(observation);
  for (const observation of describeLeftOut(scheduler.runs)) scheduler.survey.observations.add(observation);
  const newest = judged.map((revision) => scheduler.runs.get(revision)).at(-1);
  const { calls = [], fuzz } = scheduler.examination?.outcome ?? {};
  const report: Report = {
    formatVersion: FORMAT_VERSION,
    checker: { name: NAME, version: VERSION },
    target: target.label,
    server: {
      ...profileOf(scheduler.survey, newest, target.transport),
      sdk: scheduler.survey.sdkClues.sdk(listed),
      variants: variantsOf(scheduler.runs),
    },
    judged,
    results,
    calls,
    ...(stage && { views: stage.shots }),
    ...(access && { signIn: [...access.steps.list] }),
    ...(diagnosis && { diagnosis }),
    run: {
      durationMs: Math.round(performance.now() - startedAt),
      launches: pool.launches,
      read: settings.read,
      called: [...new Set(calls.map(({ tool }) => tool))],
      ...(fuzz && { fuzz }),
    },
  };
  return amend(report, scheduler.survey);
}

/** Leaves nothing running, and gives the limit that cut the run short, if one did. */
export async function runToTheEnd(
  scheduler: Pick<Scheduler, "run">,
  pool: ConnectionPool,
  { signal, onProgress, runTimeoutMs }: RunSettings,
): Promise<LimitExceeded | undefined> {
  signal?.throwIfAborted();
  const abort = (): void => pool.stop(signal?.reason);
  signal?.addEventListener("abort", abort);
  const deadline = setTimeout(() => pool.stop(tookTooLong(runTimeoutMs)), runTimeoutMs);
  try {
    onProgress?.({ message: "Waiting for the server" });
    await scheduler.run();
  } finally {
    clearTimeout(deadline);
    signal?.removeEventListener("abort", abort);
    await pool.closeAll();
  }
  if (!pool.stoppedBy) return undefined;
  if (pool.stoppedBy.reason instanceof LimitExceeded) return pool.stoppedBy.reason;
  throw pool.stoppedBy.reason;
}

async function lookIntoSessions(
  { survey, runs }: Scheduler,
  pool: ConnectionPool,
  { site }: Target,
  { jobs }: RunSettings,
): Promise<void> {
  const revision = LEGACY_REVISIONS.find((candidate) => survey.accepted.has(candidate));
  const legacy = [...runs.values()].filter(
    ({ greeting }) => greeting.reply?.request.frame.http?.headers["mcp-session-id"],
  );
  const wereLost = site?.origin.forgotSession === true;
  // Two revisions that ran side by side without a loss have shown all there is to see.
  if (!revision || pool.stoppedBy || !(wereLost || (legacy.length === 1 && jobs > 1))) return;
  const { surveySessions } = await import("../survey/sessions.js");
  await surveySessions(pool, survey, revision, { wereLost, mayOpenTwo: jobs > 1 });
}

/** It comes last, so that a server that a bad token brings down has been judged by then. */
async function surveyAuthorization(
  { survey, runs }: Scheduler,
  { site }: Target,
  lockedOut: boolean,
  settings: RunSettings,
  access: Access | undefined,
): Promise<void> {
  const mayBeProtected = access ?? (site?.origin.hasCredentials || site?.origin.refusals.has(401));
  if (!site || !(lockedOut || (runs.size > 0 && mayBeProtected))) return;
  const { gatherAuthorization } = await import("../oauth/authorization.js");
  const judged = REVISIONS.filter((revision) => runs.has(revision));
  survey.authorization = await gatherAuthorization(site, judged, settings, access);
}
