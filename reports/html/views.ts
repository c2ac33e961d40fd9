import { h, type ComponentChild } from "preact";
import type { Report } from "../report.js";
import { text } from "./parts.js";

/** A view's own HTML never enters the page: only a picture of it does. */
export function viewsCard({ views = [] }: Report): ComponentChild {
  const figures = views.map(({ uri, note, screenshot = "" }) =>
    h(
      "figure",
      null,
      h("figcaption", null, text("code", uri), " ", text("span", note, "note")),
      /^[\w+/]+=*$/.test(screenshot) &&
        h("img", { alt: "The view, rendered", src: `data:image/png;base64,${screenshot}` }),
    ),
  );
  return figures.length > 0 && h("section", { class: "card" }, text("h2", "Views"), figures);
}
