import { probe, quote } from "../../harness/api.js";
import { isViewType, VIEW_TYPE } from "../../schemas/extensions.js";
import { apps, readable, views } from "./support/views.js";

export default probe({
  id: "apps/mime-type",
  title: `A view is read as ${VIEW_TYPE}`,
  fix: `Set mimeType to "${VIEW_TYPE}" in the contents that resources/read gives. Hosts show no other type.`,
  needs: { read: true },
  uses: { views },
  clauses: [apps("MUST", "content-requirements")],
  check({ views, fail }) {
    for (const { subject, contents, reply } of readable(views)) {
      const type = contents?.mimeType;
      if (isViewType(type)) continue;
      const given = type === undefined ? "no mimeType" : `the mimeType ${quote(type)}`;
      fail(subject, `The contents of ${subject} have ${given} instead of "${VIEW_TYPE}".`, reply);
    }
  },
});
