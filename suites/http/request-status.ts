import { allTraffic, monitor } from "../../harness/api.js";
import { STREAMABLE } from "../shared/http.js";
import { attemptsResponse, HTTP_COMPAT, methodAccepted } from "./support/statuses.js";

export default monitor({
  id: "http/request-status",
  title: "A response to a request does not come under status 202",
  fix: "Send a JSON-RPC response with status 200. Clients built on the official SDKs do not read the body of a 202.",
  needs: { transports: STREAMABLE },
  uses: { allTraffic },
  clauses: HTTP_COMPAT,
  watch: ({ pass, fail }) => ({
    exchange(exchange) {
      const method = methodAccepted(exchange);
      if (!method || !attemptsResponse(exchange)) return;
      if (exchange.status === 202) fail("", `The response to ${method} came with HTTP 202.`, exchange);
      else pass();
    },
  }),
});
