import { monitor } from "../../harness/api.js";
import { HOST_CLAUSE, watchInputSchemas } from "./support/hosts.js";
import { lists } from "../traffic/lists.js";

export default monitor({
  id: "hosts/no-ref-or-type-list",
  title: "An input schema has no $ref and no list of types, for Gemini models (reported, not measured)",
  fix: "Put the schema that a $ref points to in its place. Give each schema one type, and leave an optional parameter out of required instead of allowing null. Reported at https://github.com/google-gemini/gemini-cli/issues/13326 and https://github.com/github/copilot-cli/issues/4623",
  needs: { capability: "tools" },
  uses: { lists },
  clauses: [HOST_CLAUSE],
  watch: (context) =>
    watchInputSchemas(context, ({ schema }, complain) => {
      if (typeof schema.$ref === "string")
        complain("is a reference, which the Gemini API is reported to refuse", "$ref");
      if (Array.isArray(schema.type))
        complain("is a list of types, which the Gemini API is reported to refuse", "type");
    }),
});
