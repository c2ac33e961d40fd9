import { Blocked, HEADER, NO_SUCH_NAME, probe } from "../../harness/api.js";
import { STREAMABLE } from "../shared/http.js";
import { answeredAlike, describeOutcome, plainRequests, sendWith } from "../traffic/mirrored.js";
import { EARLIER_REVISIONS, skipIfSurelyDualEra, skipUnlessModernOnly } from "../shared/modern-http.js";

export default probe({
  id: "http/modern-no-resumption",
  title: "A modern-only server ignores Last-Event-ID",
  fix: "Serve a request that carries Last-Event-ID like any other. Streams are not resumed in this revision.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  uses: { plain: plainRequests },
  clauses: [EARLIER_REVISIONS],
  async check({ client, hasRoom, fail, plain: [request] }) {
    skipIfSurelyDualEra(hasRoom);
    if (!request) throw new Blocked("no request gets a result: see discover/implemented");
    const control = request.usual;
    const exchange = await sendWith(client, request, { [HEADER.lastEventId]: NO_SUCH_NAME });
    return (survey) => {
      skipUnlessModernOnly(survey);
      if (!answeredAlike(exchange, control)) {
        const got = `${describeOutcome(exchange)} instead of ${describeOutcome(control)}`;
        fail("", `${request.method} with ${HEADER.lastEventId} got ${got}.`, exchange);
      }
    };
  },
});
