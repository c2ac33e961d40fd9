import { answered, describeReply, probe, quote, Skip } from "../../harness/api.js";
import { apps, NO_VIEW, views } from "./support/views.js";

export default probe({
  id: "apps/view-exists",
  title: "The view that a tool names can be read",
  fix: "Serve resources/read for exactly the URI in _meta.ui.resourceUri, and ship the built HTML file with the server. It need not be listed.",
  needs: { read: true },
  uses: { views },
  clauses: [apps("MUST", "behavior")],
  check({ views, fail }) {
    if (views.length === 0) throw new Skip(NO_VIEW);
    for (const { subject, tools, reply } of views) {
      const { contents } = reply.result ?? {};
      // Contents of another shape are the finding of resources/read-shape.
      if (!reply.error && !(Array.isArray(contents) && contents.length === 0)) continue;
      const role = tools[0] ? `the view of tool ${quote(tools[0].name, 200)}` : "listed as a view";
      const got = reply.error ? describeReply(reply) : "no contents";
      fail(answered(subject, reply), `The ${subject} is ${role}, but reading it got ${got}.`, reply);
    }
  },
});
