import { monitor, quote } from "../../harness/api.js";
import { lists } from "../traffic/lists.js";
import { localReferences } from "./support/references.js";
import { watchToolSchemas } from "../shared/tool-schemas.js";

export default monitor({
  id: "tools/ref-resolves",
  title: "Each local $ref in a tool's schemas points at a schema",
  fix: "Put the definition into the same inputSchema or outputSchema, or inline it. Each is a document of its own.",
  needs: { capability: "tools" },
  idle: "no tool schema has a local $ref",
  uses: { lists },
  // The meta-schemas accept it, but a client that compiles the schema throws.
  clauses: [{ level: "COMPAT", at: "server/tools#tool" }],
  watch: (context) =>
    watchToolSchemas(context, ({ field, schema, dialects, complain }) => {
      // Draft 4 is no reading here unless declared: it would take every `$id` for another document.
      const readings = dialects.slice(0, 2).map((dialect) => localReferences(schema, [field], dialect));
      if (readings[0]?.length) context.pass();
      if (readings.some((references) => references.every(({ resolves }) => resolves))) return;
      for (const { path, target, resolves } of readings[0] ?? []) {
        if (!resolves) complain(path, `is ${quote(target)}, which points at no schema`);
      }
    }),
});
