import { isObject, probe } from "../../harness/api.js";
import { modelFaults } from "../shared/shape.js";
import { apps, readable, views } from "./support/views.js";

export default probe({
  id: "apps/view-meta",
  title: "A view's csp, permissions, domain and prefersBorder have the shapes that MCP Apps defines",
  fix: 'Correct the named field, as in "csp": { "connectDomains": ["https://api.example.com"] }, "permissions": { "camera": {} }.',
  needs: { read: true },
  uses: { views },
  clauses: [apps("MUST", "ui-resource-format", "schema")],
  check({ views, fail }) {
    for (const { subject, contents, listed, reply } of readable(views))
      for (const [where, meta] of [
        ["contents", contents?._meta],
        ["list entry", listed?._meta],
      ] as const)
        for (const { field, text } of isObject(meta) ? modelFaults("apps", "ViewMeta", meta, "_meta") : [])
          fail(`${subject} ${field}`, `In the ${where} of ${subject}, ${text}.`, reply);
  },
});
