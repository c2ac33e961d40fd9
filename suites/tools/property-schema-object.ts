import { monitor, objectOr } from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";
import { lists } from "../traffic/lists.js";
import { watchToolSchemas } from "../shared/tool-schemas.js";

export default monitor({
  id: "tools/property-schema-object",
  title: "The schema of each top-level property is an object, not true or false",
  fix: 'Write {} for true and {"not": {}} for false. They mean the same.',
  needs: { capability: "tools" },
  uses: { lists },
  // The texts conflict: JSON Schema allows a boolean here, and the protocol's own schema does not.
  clauses: [{ ...LEGACY, level: "SHOULD", at: "server/tools#tool", basis: "conflicting-texts" }],
  watch: (context) =>
    watchToolSchemas(context, ({ field, schema, dialects, complain }) => {
      // Draft 4 has no boolean schemas, so there the schema is plainly invalid.
      if (dialects[0] === "draft-04") return;
      for (const [name, property] of Object.entries(objectOr(schema.properties))) {
        context.pass();
        if (typeof property === "boolean") complain([field, "properties", name], `is ${property}, not an object`);
      }
    }),
});
