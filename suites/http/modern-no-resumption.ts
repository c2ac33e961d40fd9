import { NO_SUCH_NAME } from "../../harness/expect.js";
import { HEADER } from "../../harness/http/headers.js";
import { probe } from "../../harness/rule.js";
import { STREAMABLE } from "../shared/http.js";
import { answeredAlike, controlFor, describeOutcome, plainRequests, sendWith } from "../shared/mirrored.js";
import { EARLIER_REVISIONS, skipUnlessModernOnly } from "../shared/modern-http.js";

export default probe({
  id: "http/modern-no-resumption",
  title: "A modern-only server ignores Last-Event-ID",
  fix: "Serve a request that carries Last-Event-ID like any other. Streams are not resumed in this revision.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  clauses: [EARLIER_REVISIONS],
  async check({ client, fail }) {
    const [request = { method: client.harmlessMethod }] = await plainRequests(client);
    const control = await controlFor(client, request);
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
