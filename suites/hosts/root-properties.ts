import { monitor } from "../../harness/api.js";
import { HOST_CLAUSE, watchInputSchemas } from "./support/hosts.js";
import { lists } from "../traffic/lists.js";

export default monitor({
  id: "hosts/root-properties",
  title: "An input schema has properties, even when it is empty, for Copilot CLI",
  fix: 'Add "properties": {} to the input schema. Reported at https://github.com/github/copilot-cli/issues/1825',
  needs: { capability: "tools" },
  uses: { lists },
  clauses: [HOST_CLAUSE],
  watch: (context) =>
    watchInputSchemas(context, ({ schema, parent }, complain) => {
      // The reports are of the root alone, and deeper down this is how a free-form map is written.
      if (parent || schema.type !== "object" || "properties" in schema) return;
      complain("is missing, which is reported to fail every prompt in Copilot CLI", "properties");
    }),
});
