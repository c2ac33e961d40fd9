import { isHeaderName, monitor, quote } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { NO_MARKS, watchHeaderMarks } from "../shared/header-marks.js";
import { lists } from "../traffic/lists.js";

export default monitor({
  id: "tools/header-name",
  title: "Each x-mcp-header is a valid HTTP header name",
  fix: "Use letters, digits and hyphens. HTTP clients drop a tool whose x-mcp-header is invalid.",
  needs: { capability: "tools" },
  idle: NO_MARKS,
  uses: { lists },
  clauses: [{ ...MODERN, level: "MUST", at: "server/tools#x-mcp-header" }],
  watch: (context) =>
    watchHeaderMarks(
      context,
      () =>
        ({ name }) =>
          typeof name === "string" && isHeaderName(name) ? undefined : `is ${quote(name)}, which is no header name`,
    ),
});
