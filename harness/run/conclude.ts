import type { Diagnosis, Result } from "../../reports/report.js";
import { eraOf, REVISIONS, type Revision } from "../../schemas/revisions.js";
import { LimitExceeded } from "../basics/limits.js";
import type { RunSettings } from "../basics/settings.js";
import { isAboutAuthorization, isAboutNamed } from "../rules/rule.js";
import type { FailedHandshake } from "../survey/connector.js";
import { diagnoseCounterOffer, diagnoseOpening } from "../survey/diagnose.js";
import { legacyRevision, NEWEST_LEGACY } from "../survey/handshake.js";
import type { Target } from "../transports/target.js";
import { errorIn } from "../wire/outcomes.js";
import { diagnoseGuardedLists, diagnoseLimit, diagnoseUnknownTool } from "./diagnose.js";
import { diagnoseGaps, gapInList, type Gap } from "./incomplete.js";
import { startMonitors } from "./monitoring.js";
import { runReviews } from "./reviews.js";
import type { Scheduler } from "./scheduler.js";

function tellingFailure({ connector }: Scheduler): FailedHandshake | undefined {
  return connector.failures.findLast(({ handshake }) => legacyRevision(handshake.asked)) ?? connector.failures.at(-1);
}

export function transportDiagnosis(scheduler: Scheduler, target: Target): Diagnosis | undefined {
  const failure = tellingFailure(scheduler);
  return failure && scheduler.survey.revisions.length === 0 ? target.diagnose?.(failure.handshake.answer) : undefined;
}

/** A server that lets nobody in does not say which revisions it speaks, so they are the user's or a guess. */
async function resultsFromOutside(scheduler: Scheduler, settings: RunSettings): Promise<Result[]> {
  const { survey } = scheduler;
  const revisions = survey.named.length > 0 ? survey.named : [NEWEST_LEGACY];
  const cards = revisions.map((revision) => scheduler.card(revision));
  const scores = cards.flatMap((card) => card.of("review")).filter(({ rule }) => isAboutAuthorization(rule));
  await runReviews(scores, survey, settings);
  return scores.map((score) => score.result());
}

interface Conclusion {
  results: Result[];
  diagnosis?: Diagnosis | undefined;
}

/** For a sign-in that broke. */
export async function withoutToken(
  scheduler: Scheduler,
  diagnosis: Diagnosis,
  settings: RunSettings,
): Promise<Conclusion> {
  return { results: scheduler.survey.authorization ? await resultsFromOutside(scheduler, settings) : [], diagnosis };
}

export async function conclude(scheduler: Scheduler, target: Target, settings: RunSettings): Promise<Conclusion> {
  const { survey, runs } = scheduler;
  // Whatever else a legacy revision showed may have come of that.
  if (survey.unsharedSessions) {
    const modern = await Promise.all(
      REVISIONS.filter((revision) => eraOf(revision) === "modern").map((revision) =>
        resultsUnder(revision, scheduler, settings),
      ),
    );
    survey.observations.clear();
    return { results: modern.flat(), diagnosis: survey.unsharedSessions };
  }
  const failure = tellingFailure(scheduler);
  const fromTransport = transportDiagnosis(scheduler, target);
  if (fromTransport?.cause === "locked-out")
    return { results: await resultsFromOutside(scheduler, settings), diagnosis: fromTransport };
  if (fromTransport) return { results: [], diagnosis: fromTransport };

  const refusesNamed =
    survey.named.length > 0 && survey.realHandshakes.some(({ answer, offered }) => offered ?? errorIn(answer));
  const answersNamed = survey.named.length > 0 && survey.revisions.length > 0;
  if (runs.size > 0 || refusesNamed || answersNamed) {
    const all = [...runs.values()];
    const results: Result[][] = [];
    // Newest first, since a view is rendered once, and with the fullest form of its tool's result.
    for (const revision of REVISIONS.toReversed()) results.unshift(await resultsUnder(revision, scheduler, settings));
    return {
      results: results.flat(),
      diagnosis:
        target.outage?.() ??
        diagnoseGuardedLists(all) ??
        diagnoseGaps(gapsIn(scheduler)) ??
        diagnoseUnknownTool(all, settings.calls),
    };
  }
  const counterOffer = survey.realHandshakes.find(({ asked, offered }) => offered !== undefined && offered !== asked);
  if (counterOffer) return { results: [], diagnosis: diagnoseCounterOffer(counterOffer) };
  if (!failure) throw new Error("no opening was tried");
  return { results: await faultsIn(failure, scheduler), diagnosis: target.outage?.() ?? diagnoseOpening(failure) };
}

/** What applies and was not judged. */
function gapsIn(scheduler: Scheduler): Gap[] {
  const { survey, runs } = scheduler;
  const gaps: Gap[] = [];
  for (const revision of REVISIONS.filter((candidate) => scheduler.wants(candidate))) {
    const run = runs.get(revision);
    const stop = run ? run.stoppedBy : survey.blocked.get(revision);
    if (stop) gaps.push({ what: run ? "the rest of the check" : "the whole check", revision, why: stop });
    if (!run) continue;
    const { scores } = run.card;
    const rules = scores.map(({ rule }) => rule);
    for (const [kind, why] of run.unreadLists) gaps.push(...gapInList(kind, stop ?? why, revision, rules));
    for (const [what, why] of run.missedSteps) gaps.push({ what, revision, why });
    for (const { rule, missedBecause: why } of scores)
      if (why) gaps.push({ what: rule.id, isRule: true, revision, why });
  }
  return gaps;
}

async function resultsUnder(revision: Revision, scheduler: Scheduler, settings: RunSettings): Promise<Result[]> {
  const { survey, runs } = scheduler;
  const run = runs.get(revision);
  const named = survey.named.includes(revision);
  const blocked = run || !scheduler.wants(revision) ? undefined : survey.blocked.get(revision);
  if (!run && !named && !blocked) return [];
  const card = scheduler.card(revision);
  if (blocked)
    return card.scores.filter(({ rule }) => named || !isAboutNamed(rule)).map((score) => score.result(blocked));
  const reviews = card.of("review").filter((score) => score.applies({}, settings));
  await runReviews(reviews, survey, settings, run?.record);
  for (const [score, verdict] of run?.lateVerdicts ?? []) await score.settle(() => verdict(survey));
  const reported = card.scores.filter(({ rule }) => (isAboutNamed(rule) ? named : run));
  return reported.map((score) => score.result(run?.stoppedBy));
}

/** An opening that failed can still show a broken rule, if the server was trying to speak JSON-RPC. */
async function faultsIn({ connection, handshake }: FailedHandshake, scheduler: Scheduler): Promise<Result[]> {
  const revision = legacyRevision(handshake.asked);
  if (!revision || connection.startupMs === undefined) return [];
  const scores = scheduler
    .card(revision)
    .of("monitor")
    .filter((score) => score.applies({}));
  const monitoring = startMonitors(scores, "legacy", { server: {}, client: connection.clientCapabilities });
  for (const { frame, messages } of connection.backlog ?? []) monitoring.observe(frame, messages);
  await monitoring.settled();
  return scores.map((score) => score.result()).filter(({ status }) => status === "fail");
}

/** What the monitors saw stands. Probes lost their replies to the checker's own stop, so they count for nothing. */
export function cutShort({ runs }: Scheduler, limit: LimitExceeded): Conclusion {
  const monitors = REVISIONS.flatMap((revision) => runs.get(revision)?.card.of("monitor") ?? []);
  const results = monitors.map((score) => score.result()).filter(({ status }) => status === "fail");
  return { results, diagnosis: diagnoseLimit(limit) };
}
