import { FORMAT_VERSION, REVISION_SPOKEN, type Diagnosis, type Report, type Result } from "../reports/report.js";
import { REVISIONS, type Revision } from "../schemas/revisions.js";
import {
  diagnoseCounterOffer,
  diagnoseGuardedLists,
  diagnoseLimit,
  diagnoseOpening,
  diagnoseUnknownTool,
} from "./diagnose.js";
import { diagnoseGaps, gapInList, type Gap } from "./incomplete.js";
import { LimitExceeded, tookTooLong } from "./limits.js";
import { startMonitors } from "./monitoring.js";
import type { FailedOpening } from "./opener.js";
import { legacyRevision, NEWEST_LEGACY } from "./opening.js";
import type { RunSettings } from "./options.js";
import { Pool } from "./pool.js";
import { profileOf, variantsOf } from "./profile.js";
import type { Rule, Rules } from "./rule.js";
import { Scheduler } from "./scheduler.js";
import { errorIn } from "./survey.js";
import { NAME, VERSION } from "./version.js";
import type { Target } from "./wire.js";

/** Surveys and judges one server. A server that cannot be judged gives a report with a diagnosis, not a rejection. */
export async function runCheck(target: Target, rules: Rules, settings: RunSettings): Promise<Report> {
  const startedAt = performance.now();
  const pool = new Pool(target, settings);
  const scheduler = new Scheduler(pool, target, rules, settings);
  const limit = await runToTheEnd(scheduler, pool, settings)
    .then(async (exceeded) => {
      if (!exceeded && (await rules).some(isAboutAuthorization)) await surveyAuthorization(scheduler, target, settings);
      return exceeded;
    })
    .finally(() => target.stop?.());

  const judged = REVISIONS.filter((revision) => scheduler.sessions.has(revision));
  const { results, diagnosis } = limit ? cutShort(scheduler, limit) : await conclude(scheduler, target, settings);
  for (const observation of target.observations?.() ?? []) scheduler.survey.observations.add(observation);
  const newest = judged.map((revision) => scheduler.sessions.get(revision)).at(-1);
  const called = [...scheduler.sessions.values()].flatMap(({ calls }) => calls.map(({ call }) => call.name));
  return {
    formatVersion: FORMAT_VERSION,
    checker: { name: NAME, version: VERSION },
    target: target.label,
    server: { ...profileOf(scheduler.survey, newest, target.transport), variants: variantsOf(scheduler.sessions) },
    judged,
    results,
    ...(diagnosis && { diagnosis }),
    run: {
      durationMs: Math.round(performance.now() - startedAt),
      launches: pool.launches,
      read: settings.read,
      called: [...new Set(called)],
    },
  };
}

/** Leaves nothing running, and gives the limit that cut the run short, if one did. */
export async function runToTheEnd(
  scheduler: Pick<Scheduler, "run">,
  pool: Pool,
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

function isAboutAuthorization({ id }: Rule): boolean {
  return id.startsWith("auth/");
}

/** It comes last, so that a server that a bad token brings down has been judged by then. */
async function surveyAuthorization(scheduler: Scheduler, target: Target, settings: RunSettings): Promise<void> {
  const { survey, sessions } = scheduler;
  const lockedOut = transportDiagnosis(scheduler, target)?.cause === "locked-out";
  if (!lockedOut && sessions.size === 0) return;
  const revision = REVISIONS.findLast((candidate) => sessions.has(candidate)) ?? NEWEST_LEGACY;
  survey.authorization = await target.authorization?.(revision, lockedOut, settings);
}

function tellingFailure({ opener }: Scheduler): FailedOpening | undefined {
  return opener.failures.findLast(({ handshake }) => legacyRevision(handshake.asked)) ?? opener.failures.at(-1);
}

function transportDiagnosis(scheduler: Scheduler, target: Target): Diagnosis | undefined {
  const failure = tellingFailure(scheduler);
  return failure && scheduler.survey.revisions.length === 0 ? target.diagnose?.(failure) : undefined;
}

/** A server that lets nobody in does not say which revisions it speaks, so they are the user's or a guess. */
async function resultsFromOutside(scheduler: Scheduler): Promise<Result[]> {
  const { survey } = scheduler;
  const revisions = survey.named.length > 0 ? survey.named : [NEWEST_LEGACY];
  const cards = await Promise.all(revisions.map((revision) => scheduler.card(revision)));
  const scores = cards.flatMap((card) => card.of("review")).filter(({ rule }) => isAboutAuthorization(rule));
  const record = { unanswered: [], intermittent: [], endings: [] };
  for (const score of scores) score.settle(() => score.rule.check({ ...score.judge, survey, record }));
  return scores.map((score) => score.result());
}

interface Conclusion {
  results: Result[];
  diagnosis?: Diagnosis | undefined;
}

export async function conclude(scheduler: Scheduler, target: Target, { calls }: RunSettings): Promise<Conclusion> {
  const { survey, sessions } = scheduler;
  const failure = tellingFailure(scheduler);
  const fromTransport = transportDiagnosis(scheduler, target);
  if (fromTransport?.cause === "locked-out")
    return { results: await resultsFromOutside(scheduler), diagnosis: fromTransport };
  if (fromTransport) return { results: [], diagnosis: fromTransport };

  const refusesNamed =
    survey.named.length > 0 && survey.realHandshakes.some(({ answer, offered }) => offered ?? errorIn(answer));
  const answersNamed = survey.named.length > 0 && survey.revisions.length > 0;
  if (sessions.size > 0 || refusesNamed || answersNamed) {
    const all = [...sessions.values()];
    const results = await Promise.all(REVISIONS.map((revision) => resultsUnder(revision, scheduler)));
    return {
      results: results.flat(),
      diagnosis:
        target.outage?.() ??
        diagnoseGuardedLists(all) ??
        diagnoseGaps(gapsIn(scheduler)) ??
        diagnoseUnknownTool(all, calls),
    };
  }
  const counterOffer = survey.realHandshakes.find(({ asked, offered }) => offered !== undefined && offered !== asked);
  if (counterOffer) return { results: [], diagnosis: diagnoseCounterOffer(counterOffer) };
  if (!failure) throw new Error("no opening was tried");
  return { results: await faultsIn(failure, scheduler), diagnosis: target.outage?.() ?? diagnoseOpening(failure) };
}

/** What applies and was not judged. */
function gapsIn(scheduler: Scheduler): Gap[] {
  const { survey, sessions } = scheduler;
  const gaps: Gap[] = [];
  for (const revision of REVISIONS.filter((candidate) => scheduler.wants(candidate))) {
    const session = sessions.get(revision);
    const stop = session ? session.stoppedBy : survey.blocked.get(revision);
    if (stop) gaps.push({ what: session ? "the rest of the check" : "the whole check", revision, why: stop });
    if (!session) continue;
    const { scores } = session.card;
    const rules = scores.map(({ rule }) => rule);
    for (const [kind, why] of session.unreadLists) gaps.push(...gapInList(kind, stop ?? why, revision, rules));
    for (const [what, why] of session.missedSteps) gaps.push({ what, revision, why });
    for (const { rule, missedBecause: why } of scores)
      if (why) gaps.push({ what: rule.id, isRule: true, revision, why });
  }
  return gaps;
}

async function resultsUnder(revision: Revision, scheduler: Scheduler): Promise<Result[]> {
  const { survey, sessions } = scheduler;
  const session = sessions.get(revision);
  const named = survey.named.includes(revision);
  const blocked = session || !scheduler.wants(revision) ? undefined : survey.blocked.get(revision);
  if (!session && !named && !blocked) return [];
  const card = await scheduler.card(revision);
  if (blocked)
    return card.scores.filter(({ rule }) => named || rule.id !== REVISION_SPOKEN).map((score) => score.result(blocked));
  const record = session?.record ?? { unanswered: [], intermittent: [], endings: [] };
  for (const score of card.of("review")) {
    if (score.applies({})) score.settle(() => score.rule.check({ ...score.judge, survey, record }));
  }
  for (const [score, verdict] of session?.lateVerdicts ?? []) score.settle(() => verdict(survey));
  const reported = card.scores.filter(({ rule }) => (rule.id === REVISION_SPOKEN ? named : session));
  return reported.map((score) => score.result(session?.stoppedBy));
}

/** An opening that failed can still show a broken rule, if the server was trying to speak JSON-RPC. */
async function faultsIn({ connection, handshake }: FailedOpening, scheduler: Scheduler): Promise<Result[]> {
  const revision = legacyRevision(handshake.asked);
  if (!revision || connection.startupMs === undefined) return [];
  const scores = (await scheduler.card(revision)).of("monitor").filter((score) => score.applies({}));
  const monitoring = startMonitors(scores, "legacy", { server: {}, client: connection.clientCapabilities });
  for (const { frame, messages } of connection.backlog ?? []) monitoring.observe(frame, messages);
  await monitoring.settled();
  return scores.map((score) => score.result()).filter(({ status }) => status === "fail");
}

/** What the monitors saw stands. Probes lost their replies to the checker's own stop, so they count for nothing. */
function cutShort({ sessions }: Scheduler, limit: LimitExceeded): Conclusion {
  const monitors = REVISIONS.flatMap((revision) => sessions.get(revision)?.card.of("monitor") ?? []);
  const results = monitors.map((score) => score.result()).filter(({ status }) => status === "fail");
  return { results, diagnosis: diagnoseLimit(limit) };
}
