import { narrowed, probe, quote } from "../../harness/api.js";
import { isViewType, VIEW_TYPE } from "../../schemas/extensions.js";
import { apps, readable, views } from "./support/views.js";

export default probe({
  id: "apps/mime-type-exact",
  title: "A view's MIME type is spelled exactly, in the list too",
  fix: `Write "${VIEW_TYPE}" with no space or other parameter, wherever the view appears. Hosts compare it as a string.`,
  needs: { read: true },
  uses: { views },
  clauses: [apps("SHOULD", "ui-resource-format")],
  check({ views, fail }) {
    for (const { subject, contents, listed, reply } of readable(views)) {
      // Another type altogether is the finding of apps/mime-type.
      if (!isViewType(contents?.mimeType)) continue;
      if (contents?.mimeType !== VIEW_TYPE)
        fail(narrowed(subject, "read"), `The ${subject} is read as ${quote(contents?.mimeType)}.`, reply);
      else if (listed && listed.mimeType !== VIEW_TYPE)
        fail(
          narrowed(subject, "listed"),
          `The ${subject} is listed with ${quote(listed.mimeType)} as its mimeType.`,
          reply,
        );
    }
  },
});
