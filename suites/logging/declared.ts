import { allTraffic, declares, monitor } from "../../harness/api.js";
import { loggedCalls } from "./support/logged-calls.js";
import { isLog, logRequests } from "./support/logs.js";

export default monitor({
  id: "logging/declared",
  title: "A server that sends log messages declares logging",
  fix: 'Add "logging": {} to the capabilities, or write the logs to stderr.',
  idle: "the server sent no log message",
  uses: { allTraffic, logRequests, loggedCalls },
  clauses: [{ level: "MUST", at: "server/utilities/logging#capabilities" }],
  watch: ({ capabilities, pass, fail }) => ({
    message(message) {
      if (!isLog(message)) return;
      if (declares(capabilities.server, "logging")) pass();
      else fail("", "The server sent notifications/message, but does not declare logging.", message);
    },
  }),
});
