import { listOr, monitor, objectsIn, quote } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { NO_MARKS, watchHeaderMarks } from "../shared/header-marks.js";
import { lists } from "../traffic/lists.js";

/** A parameter may also be null, which leaves the header out. */
const FORBIDDEN = new Set<unknown>(["number", "object", "array"]);

export default monitor({
  id: "tools/header-type",
  title: "Each x-mcp-header is on a string, integer or boolean",
  fix: "Change the parameter's type, as from number to integer, or drop the annotation.",
  needs: { capability: "tools" },
  idle: NO_MARKS,
  uses: { lists },
  clauses: [{ ...MODERN, level: "MUST", at: "server/tools#x-mcp-header" }],
  watch: (context) =>
    watchHeaderMarks(context, () => ({ schema }) => {
      const branches = objectsIn([schema, ...listOr(schema.anyOf), ...listOr(schema.oneOf)]);
      const types = schema.type === undefined ? branches.map(({ type }) => type) : [schema.type];
      const forbidden = types.flat().find((type) => FORBIDDEN.has(type));
      return forbidden === undefined ? undefined : `is on a parameter of type ${quote(forbidden)}`;
    }),
});
