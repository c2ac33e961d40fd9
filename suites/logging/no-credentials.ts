import { monitor } from "../../harness/rule.js";
import { isLog } from "../shared/logs.js";

export default monitor({
  id: "logging/no-credentials",
  title: "Log messages do not hold the credentials that the server was given",
  fix: "Leave keys, tokens and passwords out of log messages, also when logging a whole request or the environment.",
  idle: "the server was given no credentials, or sent no log message",
  clauses: [{ level: "MUST", at: "server/utilities/logging#security" }],
  watch: ({ credentials, pass, fail }) => ({
    message(message) {
      if (credentials.length === 0 || !isLog(message)) return;
      const text = JSON.stringify(message.body.params);
      const leaked = credentials.find(({ value }) => text.includes(JSON.stringify(value).slice(1, -1)));
      if (leaked) fail(leaked.name, `A log message holds the value of ${leaked.name}.`, message);
      else pass();
    },
  }),
});
