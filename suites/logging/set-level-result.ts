import { monitor } from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";
import { watchEmptyResult } from "../shared/empty.js";
import { logRequests } from "./support/logs.js";

export default monitor({
  id: "logging/set-level-result",
  title: "Setting the log level gives an empty result",
  fix: "Answer with {}. The TypeScript SDK's client rejects any field but _meta.",
  needs: { capability: "logging" },
  idle: "no log level was accepted",
  uses: { logRequests },
  clauses: [{ ...LEGACY, level: "COMPAT", at: "server/utilities/logging#setting-log-level" }],
  watch: (context) => watchEmptyResult(context, ["logging/setLevel"]),
});
