import { monitor, quote } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { NO_MARKS, watchHeaderMarks } from "../shared/header-marks.js";
import { lists } from "../traffic/lists.js";

export default monitor({
  id: "tools/header-unique",
  title: "A tool's x-mcp-header names differ by more than case",
  fix: "Give each parameter a header name of its own.",
  needs: { capability: "tools" },
  idle: NO_MARKS,
  uses: { lists },
  clauses: [{ ...MODERN, level: "MUST", at: "server/tools#x-mcp-header" }],
  watch: (context) =>
    watchHeaderMarks(context, () => {
      const taken = new Set<string>();
      return ({ name }) => {
        if (typeof name !== "string") return undefined;
        if (taken.has(name.toLowerCase())) return `repeats the name ${quote(name)}`;
        taken.add(name.toLowerCase());
        return undefined;
      };
    }),
});
