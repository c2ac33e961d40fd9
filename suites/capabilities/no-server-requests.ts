import { allTraffic, monitor, quote } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";

export default monitor({
  id: "capabilities/no-server-requests",
  title: "A modern server sends no requests",
  fix: "Ask for roots, sampling or elicitation in an input_required result, and send no ping.",
  uses: { allTraffic },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/patterns/index" }],
  watch: ({ pass, fail }) => ({
    message(message) {
      pass();
      // A notification that carries an id is a fault of its envelope.
      if (message.kind !== "request" || message.method.startsWith("notifications/")) return;
      const method = quote(message.method);
      fail(method, `The server sent the request ${method}, which a modern client does not answer.`, message);
    },
  }),
});
