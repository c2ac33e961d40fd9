import type { RunSettings } from "../basics/settings.js";
import type { Review, RevisionRecord } from "../rules/rule.js";
import type { Survey } from "../survey/survey.js";
import type { Score } from "./scorecard.js";

/** A revision that was not run has no `record`. */
export async function runReviews(
  scores: readonly Score<Review>[],
  survey: Survey,
  settings: RunSettings,
  record: RevisionRecord = { unanswered: [], intermittent: [], endings: [] },
): Promise<void> {
  for (const score of scores) await score.settle(() => score.rule.check({ ...score.judge, survey, record, settings }));
}
