import { monitor, objectOr } from "../../harness/api.js";
import { HOST_CLAUSE, watchInputSchemas } from "./support/hosts.js";
import { lists } from "../traffic/lists.js";

const ACCEPTED = /^[\w.-]{1,64}$/;

export default monitor({
  id: "hosts/parameter-names",
  title: "Parameter names have 1 to 64 letters, digits, underscores, hyphens or dots, for the Anthropic API",
  fix: "Rename the parameter, such as ids for ids[] or filter for $filter, and map it back inside the tool. Reported at https://github.com/anthropics/claude-code/issues/34771",
  needs: { capability: "tools" },
  uses: { lists },
  clauses: [HOST_CLAUSE],
  watch: (context) =>
    watchInputSchemas(context, ({ schema, parent }, complain) => {
      if (parent) return;
      for (const name of Object.keys(objectOr(schema.properties))) {
        if (!ACCEPTED.test(name))
          complain("has a name that the Anthropic API is reported to refuse", "properties", name);
      }
    }),
});
