import { monitor } from "../../harness/api.js";
import { lists } from "../traffic/lists.js";
import { watchSchemaValidity } from "../shared/tool-schemas.js";

export default monitor({
  id: "tools/input-schema-valid",
  title: "Each inputSchema is valid JSON Schema in its dialect",
  fix: "Correct the named keyword. If the schema is written in another dialect than 2020-12, name that in $schema.",
  needs: { capability: "tools" },
  idle: "no tool has an inputSchema in a known dialect",
  uses: { lists },
  clauses: [
    { until: "2025-06-18", level: "MUST", at: "server/tools#tool", basis: "schema" },
    { since: "2025-11-25", level: "MUST", at: "basic/index#schema-validation" },
  ],
  watch: (context) => watchSchemaValidity(context, "inputSchema"),
});
