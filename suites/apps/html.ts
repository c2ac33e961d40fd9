import { probe } from "../../harness/api.js";
import { base64Fault } from "../shared/content.js";
import { apps, hasMarkup, readable, views } from "./support/views.js";

export default probe({
  id: "apps/html",
  title: "A view holds HTML",
  fix: "Put the page itself in text, or its bytes as base64 in blob: not its path, its URL or an escaped copy.",
  needs: { read: true },
  uses: { views },
  clauses: [apps("MUST", "content-requirements")],
  check({ views, fail }) {
    for (const { subject, html, contents, reply } of readable(views)) {
      // The resources rules report contents with neither field, and a blob that is not base64.
      if (html === undefined || hasMarkup(html) || base64Fault(contents?.blob)) continue;
      fail(subject, `The ${subject} is a view, but ${html.trim() ? "what it holds is not HTML" : "is empty"}.`, reply);
    }
  },
});
