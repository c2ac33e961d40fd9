import { NO_SUCH_NAME } from "../../harness/expect.js";
import { HEADER } from "../../harness/http/headers.js";
import { probe } from "../../harness/rule.js";
import { STREAMABLE } from "../shared/http.js";
import { answeredAlike, controlFor, describeOutcome, plainRequests, sendWith } from "../shared/mirrored.js";
import { EARLIER_REVISIONS, skipUnlessModernOnly } from "../shared/modern-http.js";

export default probe({
  id: "http/modern-no-session",
  title: "A modern-only server neither issues nor heeds a session id",
  fix: "Ignore Mcp-Session-Id on requests, and never set it on a response.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  clauses: [EARLIER_REVISIONS],
  async check({ client, fail }) {
    const [request = { method: client.harmlessMethod }] = await plainRequests(client);
    const control = await controlFor(client, request);
    const exchange = await sendWith(client, request, { [HEADER.session]: NO_SUCH_NAME });
    return (survey) => {
      skipUnlessModernOnly(survey);
      if (!answeredAlike(exchange, control)) {
        const got = `${describeOutcome(exchange)} instead of ${describeOutcome(control)}`;
        fail("", `${request.method} with ${HEADER.session} got ${got}.`, exchange);
      }
      const carrier = [control, exchange].find(({ headers }) => HEADER.session.toLowerCase() in headers);
      if (!carrier) return;
      const verb = carrier === control ? "issued" : "answered an Mcp-Session-Id with";
      fail("response", `The server ${verb} a session id, though it has no revision with sessions.`, carrier);
    };
  },
});
