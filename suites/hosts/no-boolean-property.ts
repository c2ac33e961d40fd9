import { monitor, objectOr } from "../../harness/api.js";
import { LEGACY, within } from "../../schemas/revisions.js";
import { HOST_CLAUSE, watchInputSchemas } from "./support/hosts.js";
import { lists } from "../traffic/lists.js";

export default monitor({
  id: "hosts/no-boolean-property",
  title: "No property of an input schema is true or false, for Claude",
  fix: 'Write {} for true and {"not": {}} for false. Reported at https://github.com/anthropics/claude-code/issues/92900',
  needs: { capability: "tools" },
  uses: { lists },
  clauses: [HOST_CLAUSE],
  watch: (context) =>
    watchInputSchemas(context, ({ schema, parent }, complain) => {
      // tools/property-schema-object reports those.
      if (!parent && within(context.revision, LEGACY)) return;
      for (const [name, property] of Object.entries(objectOr(schema.properties))) {
        if (typeof property !== "boolean") continue;
        complain(`is ${property}, which is reported to make Claude drop all the server's tools`, "properties", name);
      }
    }),
});
