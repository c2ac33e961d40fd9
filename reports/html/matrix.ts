import { h, type ComponentChild } from "preact";
import { LEVELS, type Report, type Result } from "../report.js";
import { groupBy, topicOf } from "../summary.js";
import { STATUS_MARKS, text } from "./parts.js";

const LEGEND = "✓ passed · ✗ MUST failed · ! SHOULD or COMPAT failed · ? blocked · – skipped";

/** Topics by revision. A topic that was skipped throughout has no row. */
export function matrixCard({ results, judged }: Report): ComponentChild {
  const inJudged = results.filter(({ revision }) => judged.includes(revision));
  if (!inJudged.some(({ status }) => status === "pass" || status === "fail")) return null;
  const rows = [...groupBy(inJudged, ({ rule }) => topicOf(rule))]
    .filter(([, inTopic]) => inTopic.some(({ status }) => status !== "skip"))
    .map(([topic, inTopic]) =>
      h(
        "tr",
        null,
        text("th", topic),
        judged.map((revision) => cell(inTopic.filter((result) => result.revision === revision))),
      ),
    );
  const head = h("tr", null, text("th", "Topic"), ...judged.map((revision) => text("th", revision)));
  return h(
    "section",
    { class: "card" },
    h("table", { class: "matrix" }, h("thead", null, head), h("tbody", null, rows)),
    text("p", LEGEND, "note"),
  );
}

/** The worst news wins the cell. */
function cell(results: readonly Result[]): ComponentChild {
  const ran = results.filter(({ status }) => status !== "skip");
  const failed = ran.filter(({ status }) => status === "fail");
  const blocked = ran.filter(({ status }) => status === "blocked");
  const worst = LEVELS.find((level) => failed.some((result) => result.level === level));
  if (worst) {
    const atWorst = failed.filter(({ level }) => (level === "MUST") === (worst === "MUST"));
    return text("td", `${worst === "MUST" ? STATUS_MARKS.fail : "!"} ${atWorst.length}/${ran.length}`, worst);
  }
  if (blocked.length > 0) return text("td", `${STATUS_MARKS.blocked} ${blocked.length}/${ran.length}`, "blocked");
  return ran.length > 0
    ? text("td", `${STATUS_MARKS.pass} ${ran.length}`, "pass")
    : text("td", STATUS_MARKS.skip, "skip");
}
