import { probe, subjectOf } from "../../harness/api.js";
import { saysNothing, viewCalls } from "./support/calls.js";
import { apps } from "./support/views.js";

export default probe({
  id: "apps/result-content",
  title: "A tool with a view still says its result in content",
  fix: "Add a text block that tells the result. The model reads content, and only the view gets structuredContent.",
  needs: { call: true },
  clauses: [apps("MUST", "server-behavior")],
  check({ calls, fail }) {
    for (const { call, last } of viewCalls(calls)) {
      const subject = subjectOf("tools", call.tool);
      if (saysNothing(last)) fail(subject, `The ${subject} has a view, and its result has nothing in content.`, last);
    }
  },
});
