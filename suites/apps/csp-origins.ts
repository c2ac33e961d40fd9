import { CSP_LISTS, isCspSource, probe, quote } from "../../harness/api.js";
import { apps, readable, views } from "./support/views.js";

export default probe({
  id: "apps/csp-origins",
  title: "Each entry in a view's csp is an origin",
  fix: "Give one origin in each entry, such as https://api.example.com or https://*.example.com. Hosts drop anything else.",
  needs: { read: true },
  uses: { views },
  clauses: [apps("COMPAT", "ui-resource-format")],
  check({ views, fail }) {
    for (const { subject, csp, reply } of readable(views))
      for (const list of CSP_LISTS)
        for (const entry of csp?.[list] ?? [])
          if (!isCspSource(entry))
            fail(`${subject} ${list}`, `In ${subject}, csp.${list} holds ${quote(entry)}, which is no origin.`, reply);
  },
});
