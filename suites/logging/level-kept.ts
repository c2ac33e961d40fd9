import { paramsIn, probe, quote, Skip } from "../../harness/api.js";
import { LEGACY, MODERN } from "../../schemas/revisions.js";
import { loggedCalls, QUIET_LEVEL } from "./support/logged-calls.js";
import { isLog } from "./support/logs.js";

const LOWER: unknown[] = ["debug", "info", "notice", "warning"];

export default probe({
  id: "logging/level-kept",
  title: "No log message is below the level that was asked for",
  fix: "Compare each message's level with the client's before you send it.",
  needs: { capability: "logging", call: true },
  uses: { loggedCalls },
  // The pages call it a minimum, without a key word.
  clauses: [
    { ...LEGACY, level: "COMPAT", at: "server/utilities/logging#setting-log-level" },
    { ...MODERN, level: "COMPAT", at: "server/utilities/logging#per-request-log-level" },
  ],
  check({ protocol, loggedCalls: outcomes, fail }) {
    if (outcomes.length === 0) throw new Skip("no read-only tool sent a log message");
    for (const { call, during, replies, last } of outcomes) {
      // What came on another stream may be older than the level.
      const streams = replies.map(({ frame }) => frame.http);
      const logs = during.filter((message) => isLog(message) && streams.includes(message.frame.http));
      const low = logs.find((log) => LOWER.includes(paramsIn(protocol, "notifications/message", log)?.level));
      const subject = `tool ${quote(call.name, 200)}`;
      if (low)
        fail(subject, `At the level "${QUIET_LEVEL}", the ${subject} sent a less severe log message.`, last, low);
    }
  },
});
