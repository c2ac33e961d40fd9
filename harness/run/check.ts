import { FORMAT_VERSION, type Report } from "../../reports/report.js";
import { REVISIONS } from "../../schemas/revisions.js";
import { LimitExceeded, tookTooLong } from "../basics/limits.js";
import type { RunSettings } from "../basics/settings.js";
import { NAME, VERSION } from "../basics/version.js";
import { ConnectionPool } from "../client/pool.js";
import { isAboutAuthorization, type RuleChoice } from "../rules/rule.js";
import { NEWEST_LEGACY } from "../survey/handshake.js";
import { SdkClues, type Listed } from "../survey/sdk.js";
import type { Target } from "../transports/target.js";
import { conclude, cutShort, transportDiagnosis } from "./conclude.js";
import { profileOf, variantsOf } from "./profile.js";
import { Scheduler } from "./scheduler.js";

/** Surveys and judges one server. A server that cannot be judged gives a report with a diagnosis, not a rejection. */
export async function runCheck(
  target: Target,
  rules: RuleChoice | Promise<RuleChoice>,
  settings: RunSettings,
  listed?: Listed,
): Promise<Report> {
  const startedAt = performance.now();
  const clues = new SdkClues();
  const pool = new ConnectionPool(target, settings, (_frame, messages) => clues.note(messages));
  const scheduler = new Scheduler(pool, target, rules, settings);
  const limit = await runToTheEnd(scheduler, pool, settings)
    .then(async (exceeded) => {
      if (!exceeded && (await rules).chosen.some(isAboutAuthorization))
        await surveyAuthorization(scheduler, target, settings);
      return exceeded;
    })
    .finally(() => target.stop?.());

  const judged = REVISIONS.filter((revision) => scheduler.runs.has(revision));
  const stage = settings.render
    ? new (await import("../render/stage.js")).Stage(settings, startedAt, target.secrets)
    : undefined;
  scheduler.survey.stage = stage;
  const { results, diagnosis } = limit
    ? cutShort(scheduler, limit)
    : await conclude(scheduler, target, settings).finally(stage?.close);
  settings.signal?.throwIfAborted();
  for (const observation of target.observations?.() ?? []) scheduler.survey.observations.add(observation);
  const newest = judged.map((revision) => scheduler.runs.get(revision)).at(-1);
  const { calls = [], fuzz } = scheduler.examination?.outcome ?? {};
  return {
    formatVersion: FORMAT_VERSION,
    checker: { name: NAME, version: VERSION },
    target: target.label,
    server: {
      ...profileOf(scheduler.survey, newest, target.transport),
      sdk: clues.sdk(listed),
      variants: variantsOf(scheduler.runs),
    },
    judged,
    results,
    calls,
    ...(stage && { views: stage.shots }),
    ...(diagnosis && { diagnosis }),
    run: {
      durationMs: Math.round(performance.now() - startedAt),
      launches: pool.launches,
      read: settings.read,
      called: [...new Set(calls.map(({ tool }) => tool))],
      ...(fuzz && { fuzz }),
    },
  };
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

/** It comes last, so that a server that a bad token brings down has been judged by then. */
async function surveyAuthorization(scheduler: Scheduler, target: Target, settings: RunSettings): Promise<void> {
  const { survey, runs } = scheduler;
  const lockedOut = transportDiagnosis(scheduler, target)?.cause === "locked-out";
  const { site } = target;
  if (!site || !(lockedOut || (runs.size > 0 && site.origin.hasCredentials))) return;
  const revision = REVISIONS.findLast((candidate) => runs.has(candidate)) ?? NEWEST_LEGACY;
  survey.authorization = await (
    await import("../oauth/authorization.js")
  ).gatherAuthorization(site, revision, settings);
}
