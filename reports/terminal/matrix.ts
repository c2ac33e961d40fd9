import { LEVELS, type Report, type Result } from "../report.js";
import { groupBy, topicOf } from "../summary.js";
import { indent, type Page } from "./page.js";

/** A revision's name and a gap. */
const COLUMN = 12;
const LEGEND = { "✓": "passed", "✗": "MUST failed", "!": "SHOULD or COMPAT failed", "?": "blocked", "–": "skipped" };

interface Cell {
  readonly mark: keyof typeof LEGEND;
  /** How many rules the mark stands for. */
  readonly tally: string;
  readonly paint: (text: string) => string;
}

/** Topics by revision. A topic that was skipped throughout has no row. */
export function matrixBlock(page: Page, { results, judged }: Report): string[] {
  const inJudged = results.filter(({ revision }) => judged.includes(revision));
  if (!inJudged.some(({ status }) => status === "pass" || status === "fail")) return [];
  const rows = [...groupBy(inJudged, ({ rule }) => topicOf(rule))]
    .filter(([, inTopic]) => inTopic.some(({ status }) => status !== "skip"))
    .map(([topic, inTopic]) => {
      const byRevision = groupBy(inTopic, ({ revision }) => revision);
      return { topic, cells: judged.map((revision) => cellOf(page, byRevision.get(revision) ?? [])) };
    });
  const topicWidth = Math.max(8, ...rows.map(({ topic }) => topic.length)) + 2;
  const marks = new Set<string>(rows.flatMap(({ cells }) => cells.map(({ mark }) => mark)));
  const legend = Object.entries(LEGEND).filter(([mark]) => marks.has(mark));
  return indent([
    " ".repeat(topicWidth) + page.colors.bold(judged.join("  ")),
    ...rows.map(({ topic, cells }) => (topic.padEnd(topicWidth) + cells.map(renderCell).join("")).trimEnd()),
    page.colors.dim(legend.map((entry) => entry.join(" ")).join("  ")),
  ]);
}

/** The worst news wins the cell. */
function cellOf(page: Page, results: readonly Result[]): Cell {
  const ran = results.filter(({ status }) => status !== "skip");
  const failed = ran.filter(({ status }) => status === "fail");
  const blocked = ran.filter(({ status }) => status === "blocked");
  const worst = LEVELS.find((level) => failed.some((result) => result.level === level));
  if (worst) {
    const atWorst = failed.filter(({ level }) => (level === "MUST") === (worst === "MUST"));
    const tally = `${atWorst.length} of ${ran.length}`;
    return { mark: worst === "MUST" ? "✗" : "!", tally, paint: page.paintLevel(worst) };
  }
  if (blocked.length > 0) return { mark: "?", tally: `${blocked.length} of ${ran.length}`, paint: page.colors.magenta };
  if (ran.length > 0) return { mark: "✓", tally: String(ran.length), paint: page.colors.green };
  return { mark: "–", tally: "", paint: page.colors.dim };
}

function renderCell({ mark, tally, paint }: Cell): string {
  const text = `${mark} ${tally}`.trimEnd();
  return paint(text) + " ".repeat(Math.max(1, COLUMN - text.length));
}
