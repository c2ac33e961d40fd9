import { Blocked, HEADER, NO_SUCH_NAME, probe } from "../../harness/api.js";
import { STREAMABLE } from "../shared/http.js";
import { answeredAlike, describeOutcome, plainRequests, sendWith } from "../traffic/mirrored.js";
import { EARLIER_REVISIONS, skipIfSurelyDualEra, skipUnlessModernOnly } from "../shared/modern-http.js";

export default probe({
  id: "http/modern-no-session",
  title: "A modern-only server neither issues nor heeds a session id",
  fix: "Ignore Mcp-Session-Id on requests, and never set it on a response.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  uses: { plain: plainRequests },
  clauses: [EARLIER_REVISIONS],
  async check({ client, hasRoom, fail, plain: [request] }) {
    skipIfSurelyDualEra(hasRoom);
    if (!request) throw new Blocked("no request gets a result: see discover/implemented");
    const control = request.usual;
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
