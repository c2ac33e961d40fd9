import { monitor } from "../../harness/api.js";
import { watchItems } from "../shared/items.js";
import { lists } from "../traffic/lists.js";
import { templateFault } from "../shared/uri.js";

export default monitor({
  id: "resources/template-valid",
  title: "URI templates are valid by RFC 6570",
  fix: "Write variables as {name}, or {+name} for one that spans slashes, and percent-encode what a URI cannot hold.",
  needs: { capability: "resources" },
  idle: "no resource template is listed",
  uses: { lists },
  clauses: [{ level: "MUST", at: "server/resources#resource-templates", basis: "schema" }],
  watch: (context) =>
    watchItems(context, "resourceTemplates", ({ uriTemplate }, complain) => {
      const fault = templateFault(uriTemplate);
      if (fault) complain(`is not a URI template: it ${fault}`);
    }),
});
