import { monitor } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { NO_MARKS, watchHeaderMarks } from "../shared/header-marks.js";
import { lists } from "../traffic/lists.js";

/** Only endings that leave no doubt: a `page_token` or a `secret_name` is no secret. */
const SECRET =
  /(?:password|passphrase|(?:api|private|secret)key|(?:client|api)secret|(?:access|auth|api|bearer|refresh)token)$/i;

export default monitor({
  id: "tools/header-not-secret",
  title: "No x-mcp-header is on a password or key",
  fix: "Drop the annotation: proxies and their logs see every header.",
  needs: { capability: "tools" },
  idle: NO_MARKS,
  uses: { lists },
  clauses: [{ ...MODERN, level: "SHOULD", at: "server/tools#x-mcp-header" }],
  watch: (context) =>
    watchHeaderMarks(context, () => ({ schema, path }) => {
      const parameter = String(path.at(-1)).replaceAll(/[-_]/g, "");
      return schema.format === "password" || SECRET.test(parameter) ? "puts a secret in a header" : undefined;
    }),
});
