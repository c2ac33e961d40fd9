import { declares } from "../../harness/capabilities.js";
import { monitor } from "../../harness/rule.js";
import { askForLogs, isLog } from "../shared/logs.js";

export default monitor({
  id: "logging/declared",
  title: "A server that sends log messages declares logging",
  fix: 'Add "logging": {} to the capabilities, or write the logs to stderr.',
  needs: { turn: "ordered" },
  idle: "the server sent no log message",
  clauses: [{ level: "MUST", at: "server/utilities/logging#capabilities" }],
  provoke: askForLogs,
  watch: ({ capabilities, pass, fail }) => ({
    message(message) {
      if (!isLog(message)) return;
      if (declares(capabilities.server, "logging")) pass();
      else fail("", "The server sent notifications/message, but does not declare logging.", message);
    },
  }),
});
