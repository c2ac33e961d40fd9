import { monitor } from "../../harness/rule.js";
import { LEGACY } from "../../schemas/revisions.js";
import { watchEmptyResult } from "../shared/empty.js";
import { askForLogs } from "../shared/logs.js";

export default monitor({
  id: "logging/set-level-result",
  title: "Setting the log level gives an empty result",
  fix: "Answer with {}. The TypeScript SDK's client rejects any field but _meta.",
  needs: { capability: "logging", turn: "ordered" },
  idle: "no log level was accepted",
  clauses: [{ ...LEGACY, level: "COMPAT", at: "server/utilities/logging#setting-log-level" }],
  provoke: askForLogs,
  watch: (context) => watchEmptyResult(context, ["logging/setLevel"]),
});
