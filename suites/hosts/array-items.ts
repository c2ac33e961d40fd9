import { monitor } from "../../harness/api.js";
import { HOST_CLAUSE, watchInputSchemas } from "./support/hosts.js";
import { lists } from "../traffic/lists.js";

export default monitor({
  id: "hosts/array-items",
  title: "Each array in an input schema has items, for VS Code (reported, not measured)",
  fix: 'Add the schema of its elements, such as "items": {"type": "string"}, or "items": {} for any value. Reported at https://github.com/nhost/nhost/issues/3686',
  needs: { capability: "tools" },
  uses: { lists },
  clauses: [HOST_CLAUSE],
  watch: (context) =>
    watchInputSchemas(context, ({ schema }, complain) => {
      if (schema.type === "array" && !("items" in schema))
        complain("is an array without items, which VS Code is reported to refuse");
    }),
});
