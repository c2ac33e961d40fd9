import { isSevere, LEVELS, type Level, type Report, type Result } from "./report.js";
import { groupBy, topicOf } from "./summary.js";

export const LEGEND = {
  "✓": "passed",
  "✗": "MUST or DEFECT failed",
  "!": "SHOULD or COMPAT failed",
  "?": "blocked",
  "–": "skipped",
} as const;

type Mark = keyof typeof LEGEND;

export interface Cell<News extends string = Mark> {
  readonly mark: News | "✓" | "–";
  /** The results that the mark stands for. */
  readonly marked: readonly Result[];
  /** How many those are, and out of how many unless that is all that there is to say. */
  readonly tally: readonly number[];
}

interface Row<News extends string> {
  readonly topic: string;
  readonly cells: Cell<News>[];
}

/**
 * Topics by judged revision. `newsOf` marks a result that failed or was blocked, and the worst news wins the cell.
 * A topic that was skipped throughout has no row, and a run without a verdict has none.
 */
export function tabulate<News extends string>(
  { results, judged }: Report,
  worstFirst: readonly News[],
  newsOf: (result: Result) => News,
): Row<News>[] {
  const ran = results.filter(({ status, revision }) => status !== "skip" && judged.includes(revision));
  if (ran.every(({ status }) => status === "blocked")) return [];
  const cellOf = (inCell: readonly Result[]): Cell<News> => {
    for (const mark of worstFirst) {
      const marked = inCell.filter((result) => result.status !== "pass" && newsOf(result) === mark);
      if (marked.length > 0) return { mark, marked, tally: [marked.length, inCell.length] };
    }
    return inCell.length > 0
      ? { mark: "✓", marked: inCell, tally: [inCell.length] }
      : { mark: "–", marked: [], tally: [] };
  };
  return [...groupBy(ran, ({ rule }) => topicOf(rule))].map(([topic, inTopic]) => ({
    topic,
    cells: judged.map((revision) => cellOf(inTopic.filter((result) => result.revision === revision))),
  }));
}

/** The matrix by level, with the marks of `LEGEND`. */
export function matrixOf(report: Report): Row<Mark>[] {
  return tabulate<Mark>(report, ["✗", "!", "?"], ({ status, level }) =>
    status === "blocked" ? "?" : isSevere(level) ? "✗" : "!",
  );
}

/** What a cell is coloured by. */
export function kindOf({ marked }: Cell): Level | "blocked" | "pass" | "skip" {
  const worst = LEVELS.flatMap((level) => marked.find((result) => result.level === level) ?? [])[0];
  return worst?.status === "fail" ? worst.level : (worst?.status ?? "skip");
}
