import { allTraffic, monitor, narrowed } from "../../harness/api.js";

/** Far beyond one sentence, so that only a dump fails. */
const MOST = { lines: 3, characters: 1000 };

export default monitor({
  id: "errors/concise-message",
  title: "An error's message is a short sentence, not a dump",
  fix: "Say in one sentence what went wrong. Put details in the error's data, and stack traces in the log.",
  idle: "the server sent no error",
  uses: { allTraffic },
  clauses: [
    { until: "2025-06-18", level: "SHOULD", at: "basic/index", basis: "schema" },
    { since: "2025-11-25", level: "SHOULD", at: "schema#error" },
  ],
  watch: ({ pass, fail }) => ({
    message(reply) {
      if (reply.kind !== "reply" || !reply.error) return;
      // A long request may well be quoted back.
      if (reply.request.frame.text.length > MOST.characters) return;
      const { message } = reply.error;
      const lines = message.trim().split("\n").length;
      if (lines <= MOST.lines && message.length <= MOST.characters) return pass();
      const size = lines > MOST.lines ? `${lines} lines` : `${message.length} characters`;
      fail(
        narrowed("", reply.request.method),
        `The error for ${reply.request.method} has a message of ${size}.`,
        reply,
      );
    },
  }),
});
