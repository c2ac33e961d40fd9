import {
  answered,
  dayBefore,
  describeResponse,
  HEADER,
  isSuccess,
  probe,
  type HttpExchange,
} from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";
import { postOf, STREAMABLE } from "../shared/http.js";
import { ordinaryPost, statusFor, usualPost } from "./support/statuses.js";
import { describeSending, sendAs, sendingsFor } from "./support/verbs.js";

export default probe({
  id: "http/version-header",
  title: "An invalid or unsupported MCP-Protocol-Version gets 400",
  fix: "On POST, GET and DELETE, compare the MCP-Protocol-Version header with the versions that the server supports, and answer any other with status 400.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  uses: { usual: ordinaryPost },
  clauses: [{ since: "2025-06-18", ...LEGACY, level: "MUST", at: "basic/transports#protocol-version-header" }],
  async check({ client, someOf, fail }) {
    const unsupported = dayBefore(client.revision);
    const report = (subject: string, what: string, exchange: HttpExchange): void => {
      const header = `${HEADER.version}: ${exchange.request.headers[HEADER.version]}`;
      const got = describeResponse(exchange);
      fail(answered(subject, exchange), `A ${what} with ${header} got ${got} instead of 400.`, exchange);
    };
    let checksRequests = true;
    for (const [kind, version] of someOf(Object.entries({ invalid: "not-a-version", unsupported }))) {
      const exchange = await statusFor(client, postOf(client, { [HEADER.version]: version }));
      if (exchange.status === 400) continue;
      // The session may have ended in the meantime.
      if (exchange.status === 404) await usualPost(client);
      checksRequests = false;
      report(kind, "request", exchange);
    }
    for (const sending of checksRequests ? await sendingsFor({ client, someOf }) : []) {
      const exchange = await sendAs(client, sending, { [HEADER.version]: unsupported });
      if (isSuccess(exchange)) report(sending, describeSending(sending), exchange);
    }
  },
});
