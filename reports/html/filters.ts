import { h, type ComponentChild } from "preact";
import { REVISIONS } from "../../schemas/revisions.js";
import { LEVELS, type Result } from "../report.js";
import { STATUS_WORDS } from "./parts.js";

/** An element stays while one of its results meets every filter, and a group while one of its elements stays. */
export const FILTER_SCRIPT = `
const form = document.querySelector(".filters");
const all = (selector) => document.querySelectorAll(selector);
function apply() {
  const wanted = [...new FormData(form).values()].filter(Boolean);
  for (const element of all("[data-results]")) {
    const results = element.dataset.results.split(",").map((result) => result.split(" "));
    element.hidden = !results.some((facts) => wanted.every((fact) => facts.includes(fact)));
  }
  for (const group of all(".group")) {
    const { length } = group.querySelectorAll(".rule:not([hidden])");
    group.hidden = length === 0;
    const total = group.querySelector(".total");
    if (!total) continue;
    total.textContent = length + (length === 1 ? " rule" : " rules");
    if (wanted.length > 0) group.open = true;
  }
  form.querySelector("output").value = all(".rule:not([hidden])").length > 0 ? "" : "No rule matches.";
}
form.hidden = false;
form.addEventListener("change", apply);
addEventListener("pageshow", apply);
`;

/** The attribute that puts an element under the filters. */
export function filteredBy(results: readonly Result[]): { "data-results": string } {
  return { "data-results": results.map(({ level, revision, status }) => `${level} ${revision} ${status}`).join(",") };
}

/** Hidden until the script runs, so that a viewer which blocks scripts shows no dead controls. */
export function filterBar(results: readonly Result[]): ComponentChild {
  const revisions = REVISIONS.filter((revision) => results.some((result) => result.revision === revision));
  return h(
    "form",
    { class: "filters", hidden: true, "aria-label": "Filters" },
    choice(
      "Level",
      LEVELS.map((level) => [level, level]),
    ),
    choice(
      "Revision",
      revisions.map((revision) => [revision, revision]),
    ),
    choice("Status", Object.entries(STATUS_WORDS)),
    h("output", null),
  );
}

function choice(label: string, values: readonly (readonly [string, string])[]): ComponentChild {
  const options = [["", "all"], ...values].map(([value, name]) => h("option", { value }, name));
  return h("label", null, label, h("select", { name: label.toLowerCase() }, options));
}
