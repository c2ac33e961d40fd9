import { monitor } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { isReachable, NO_MARKS, watchHeaderMarks } from "../shared/header-marks.js";
import { lists } from "../traffic/lists.js";

export default monitor({
  id: "tools/header-reachable",
  title: "Each x-mcp-header is on a property that only properties lead to",
  fix: "Write the property inline, outside any items, anyOf, allOf, condition or $defs. Or drop the annotation.",
  needs: { capability: "tools" },
  idle: NO_MARKS,
  uses: { lists },
  clauses: [{ ...MODERN, level: "MUST", at: "server/tools#x-mcp-header" }],
  watch: (context) =>
    watchHeaderMarks(
      context,
      () => (mark) => (isReachable(mark) ? undefined : "is not on a property reached through properties alone"),
    ),
});
