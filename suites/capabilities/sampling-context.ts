import { allTraffic, declares, monitor } from "../../harness/api.js";
import { asksIn } from "../shared/asks.js";

export default monitor({
  id: "capabilities/sampling-context",
  title: "Sampling includes context only for a client that declared it",
  fix: "Leave includeContext out, unless the client declares sampling.context.",
  idle: "the server asked for no sampling",
  uses: { allTraffic },
  clauses: [{ since: "2025-11-25", level: "SHOULD", at: "client/sampling#capabilities" }],
  watch: (context) => ({
    message(message) {
      for (const { method, params, declared } of asksIn(message, context)) {
        if (method !== "sampling/createMessage" || !declares(declared, "sampling")) continue;
        context.pass();
        const wanted = params.includeContext;
        if ((wanted !== "thisServer" && wanted !== "allServers") || declares(declared, "sampling.context")) continue;
        context.fail(
          "",
          `The server set includeContext to "${wanted}", but the client did not declare sampling.context.`,
          message,
        );
      }
    },
  }),
});
