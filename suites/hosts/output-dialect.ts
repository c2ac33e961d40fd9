import { isObject, monitor, quote } from "../../harness/api.js";
import { dialectOf } from "../../schemas/dialects.js";
import { HOST_CLAUSE } from "./support/hosts.js";
import { watchRawItems } from "../shared/items.js";
import { lists } from "../traffic/lists.js";

export default monitor({
  id: "hosts/output-dialect",
  title: "An output schema declares no dialect but 2020-12, for Claude Desktop (reported, not measured)",
  fix: "Generate the output schema as JSON Schema 2020-12, or remove its $schema if it means the same in that dialect. Reported at https://github.com/anthropics/claude-code/issues/86142 and https://github.com/anthropics/claude-code/issues/88882",
  needs: { capability: "tools" },
  uses: { lists },
  clauses: [{ ...HOST_CLAUSE, since: "2025-06-18" }],
  watch: ({ pass, fail }) =>
    watchRawItems({ fail, pass() {} }, "tools", ({ outputSchema }, complain) => {
      if (!isObject(outputSchema)) return;
      pass();
      const { $schema } = outputSchema;
      if (typeof $schema !== "string" || dialectOf($schema) === "2020-12") return;
      complain(`has ${quote($schema)} as outputSchema.$schema, and Claude Desktop is reported to accept only 2020-12`);
    }),
});
