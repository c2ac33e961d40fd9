import { allTraffic, dig, META, monitor, quote, traffic, type Call } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { loggedCalls } from "./support/logged-calls.js";
import { isLog, logRequests } from "./support/logs.js";

const afterLogRequests = traffic({
  name: "requests without a log level",
  needs: { turn: "ordered" },
  uses: { logRequests },
  async run({ client }) {
    // The first round trip lets late messages in, where no stream tells whose they are. The second shows a level that has stuck.
    if (!client.connection.http) await client.sync();
    await client.sync();
  },
});

export default monitor({
  id: "logging/only-when-asked",
  title: "Log messages are sent only for a request that carries a log level",
  fix: "Send notifications/message only while serving a request whose _meta has io.modelcontextprotocol/logLevel, and keep no level between requests.",
  needs: { capability: "logging" },
  uses: { allTraffic, afterLogRequests, loggedCalls },
  clauses: [{ ...MODERN, level: "MUST", at: "server/utilities/logging#per-request-log-level" }],
  watch({ pass, fail }) {
    const asking = new Set<Call>();
    // A message may trail the response that it belongs to, until a request sent after that response is answered.
    let sentSinceAnswer: Set<Call> | undefined;
    return {
      clientMessage(message) {
        if (message.kind !== "request") return;
        if (dig(message.params, "_meta", META.logLevel) === undefined) sentSinceAnswer?.add(message);
        else asking.add(message);
      },
      message(message) {
        if (message.kind === "reply") {
          pass();
          if (asking.delete(message.request)) sentSinceAnswer = new Set();
          else if (sentSinceAnswer?.has(message.request)) sentSinceAnswer = undefined;
        } else if (isLog(message) && message.frame.http) {
          const request = message.frame.http.carries?.value;
          const method = dig(request, "method");
          // On a subscription, it is subscriptions/no-progress-or-logs's business.
          if (method !== "subscriptions/listen" && dig(request, "params", "_meta", META.logLevel) === undefined)
            fail("", `A log message came on the stream of ${quote(method)}, which carried no log level.`, message);
        } else if (isLog(message) && asking.size === 0 && !sentSinceAnswer) {
          fail("", "The server sent notifications/message while no open request carried a log level.", message);
        }
      },
    };
  },
});
