import { probe } from "../../harness/api.js";
import { apps, pages, views } from "./support/views.js";

export default probe({
  id: "apps/doctype",
  title: "A view is a whole HTML5 document",
  fix: "Start it with <!DOCTYPE html>. Without that, a host may lay it out in quirks mode.",
  needs: { read: true },
  uses: { views },
  // HTML lets a frame's srcdoc do without the doctype.
  clauses: [apps("SHOULD", "content-requirements", "conflicting-texts")],
  check({ views, fail }) {
    for (const { subject, html, reply } of pages(views)) {
      const start = html.slice(0, 10_000).replaceAll(/<!--.*?-->/gs, "");
      if (!/^\s*<!doctype\s+html\b/i.test(start)) fail(subject, `The ${subject} does not start with a doctype.`, reply);
    }
  },
});
