import { allTraffic, monitor } from "../../harness/api.js";
import { findMethod } from "../../schemas/methods.js";
import { spanOfMethod } from "../../schemas/protocol.js";
import { OPERATION } from "../shared/negotiation.js";

export default monitor({
  id: "capabilities/method-in-revision",
  title: "The server sends only methods that the negotiated revision gives it",
  fix: "Remember the version that initialize agreed, and send only what a server may send in it.",
  idle: "the server sent no request or notification",
  uses: { allTraffic },
  clauses: OPERATION,
  watch: ({ protocol, revision, pass, fail }) => ({
    message(message) {
      // A method that no revision defines is the server's own, and legal.
      if (!("method" in message) || !findMethod(message.method)) return;
      pass();
      const { method } = message;
      if (protocol.kindOf("server", method)) return;
      const since = spanOfMethod("server", method)?.since;
      const reason = since ? `exists from ${since}, not in ${revision}` : "only a client may send";
      fail(method, `The server sent ${method}, which ${reason}.`, message);
    },
  }),
});
