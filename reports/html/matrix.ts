import { h, type ComponentChild } from "preact";
import { kindOf, LEGEND, matrixOf, type Cell } from "../matrix.js";
import type { Report } from "../report.js";
import { text } from "./parts.js";

export function matrixCard(report: Report): ComponentChild {
  const rows = matrixOf(report).map(({ topic, cells }) => h("tr", null, text("th", topic), cells.map(renderCell)));
  if (rows.length === 0) return null;
  const head = h("tr", null, text("th", "Topic"), ...report.judged.map((revision) => text("th", revision)));
  const legend = Object.entries(LEGEND).map((entry) => entry.join(" "));
  return h(
    "section",
    { class: "card" },
    h("table", { class: "matrix" }, h("thead", null, head), h("tbody", null, rows)),
    text("p", legend.join(" · "), "note"),
  );
}

function renderCell(cell: Cell): ComponentChild {
  return text("td", `${cell.mark} ${cell.tally.join("/")}`.trimEnd(), kindOf(cell));
}
