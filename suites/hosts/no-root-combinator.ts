import { monitor } from "../../harness/api.js";
import { HOST_CLAUSE, watchInputSchemas } from "./support/hosts.js";
import { lists } from "../traffic/lists.js";

export default monitor({
  id: "hosts/no-root-combinator",
  title: "An input schema has no anyOf, oneOf or allOf at its root, for the Anthropic API",
  fix: "Merge the branches into one properties object, describe the choice in words and check it in the tool; or move the keyword into a property. Reported at https://github.com/makenotion/notion-mcp-server/issues/341",
  needs: { capability: "tools" },
  uses: { lists },
  clauses: [HOST_CLAUSE],
  watch: (context) =>
    watchInputSchemas(context, ({ schema, parent }, complain) => {
      if (parent) return;
      for (const keyword of ["anyOf", "oneOf", "allOf"]) {
        if (keyword in schema) complain("is at the root, where the Anthropic API is reported to refuse it", keyword);
      }
    }),
});
