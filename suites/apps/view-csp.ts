import { quote } from "../../harness/api.js";
import { renderRule } from "./support/rendered.js";
import { apps } from "./support/views.js";

const LISTS = new Map([
  ["connect-src", "connectDomains"],
  ["frame-src", "frameDomains"],
  ["base-uri", "baseUriDomains"],
]);

export default renderRule({
  id: "apps/view-csp",
  title: "A view asks only for what its own csp lets through",
  fix: "Add the origin to _meta.ui.csp in the view's contents, or bundle the file into the HTML. A host serves nothing under a relative URL.",
  clauses: [apps("DEFECT", "4-content-security-policy-enforcement")],
  inspect({ blocked }, complain) {
    for (const { directive, target } of blocked) {
      const list = LISTS.get(directive) ?? "resourceDomains";
      if (target.startsWith("/"))
        complain(`asks for ${quote(target, 200)}, a relative URL that no host serves`, "a relative URL");
      else complain(`asks for ${quote(target, 200)}, which is not in its csp.${list}`, `${list} ${target}`);
    }
  },
});
