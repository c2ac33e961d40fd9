import { isHeaderName } from "../../harness/http/headers.js";
import { quote } from "../../harness/json.js";
import { monitor } from "../../harness/rule.js";
import { MODERN } from "../../schemas/revisions.js";
import { NO_MARKS, watchHeaderMarks } from "../shared/header-marks.js";

export default monitor({
  id: "tools/header-name",
  title: "Each x-mcp-header is a valid HTTP header name",
  fix: "Use letters, digits and hyphens. HTTP clients drop a tool whose x-mcp-header is invalid.",
  needs: { capability: "tools" },
  idle: NO_MARKS,
  clauses: [{ ...MODERN, level: "MUST", at: "server/tools#x-mcp-header" }],
  watch: (context) =>
    watchHeaderMarks(
      context,
      () =>
        ({ name }) =>
          typeof name === "string" && isHeaderName(name) ? undefined : `is ${quote(name)}, which is no header name`,
    ),
});
