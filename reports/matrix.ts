import { LEVELS, type Level, type Report, type Result } from "./report.js";
import { groupBy, topicOf } from "./summary.js";

export const LEGEND = {
  "✓": "passed",
  "✗": "MUST failed",
  "!": "SHOULD or COMPAT failed",
  "?": "blocked",
  "–": "skipped",
} as const;

export interface Cell {
  readonly mark: keyof typeof LEGEND;
  readonly kind: Level | "blocked" | "pass" | "skip";
  /** How many rules the mark stands for, and out of how many unless that is all that there is to say. */
  readonly tally: readonly number[];
}

/** Topics by judged revision. A topic that was skipped throughout has no row, and a run without a verdict has none. */
export function matrixOf({ results, judged }: Report): { topic: string; cells: Cell[] }[] {
  const inJudged = results.filter(({ revision }) => judged.includes(revision));
  if (!inJudged.some(({ status }) => status === "pass" || status === "fail")) return [];
  return [...groupBy(inJudged, ({ rule }) => topicOf(rule))]
    .filter(([, inTopic]) => inTopic.some(({ status }) => status !== "skip"))
    .map(([topic, inTopic]) => ({
      topic,
      cells: judged.map((revision) => cellOf(inTopic.filter((result) => result.revision === revision))),
    }));
}

/** The worst news wins the cell. */
function cellOf(results: readonly Result[]): Cell {
  const ran = results.filter(({ status }) => status !== "skip");
  const failed = ran.filter(({ status }) => status === "fail");
  const blocked = ran.filter(({ status }) => status === "blocked");
  const worst = LEVELS.find((level) => failed.some((result) => result.level === level));
  if (worst) {
    const atWorst = failed.filter(({ level }) => (level === "MUST") === (worst === "MUST"));
    return { mark: worst === "MUST" ? "✗" : "!", kind: worst, tally: [atWorst.length, ran.length] };
  }
  if (blocked.length > 0) return { mark: "?", kind: "blocked", tally: [blocked.length, ran.length] };
  return ran.length > 0 ? { mark: "✓", kind: "pass", tally: [ran.length] } : { mark: "–", kind: "skip", tally: [] };
}
