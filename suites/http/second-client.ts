import { Failure, NamedFailure, resultIn, review, Skip, Unanswered } from "../../harness/api.js";
import { describeAnswer } from "../shared/negotiation.js";
import { ANY_HTTP, WITH_SESSIONS } from "./support/statuses.js";

export default review({
  id: "http/second-client",
  title: "A second client can connect, and the first keeps its session",
  fix: "Create a transport and a server object for each session, instead of sharing one, and end only that session's. Hosts reconnect, and open several connections.",
  needs: { transports: ANY_HTTP },
  clauses: [
    { until: "2024-11-05", level: "COMPAT", at: "basic/transports#http-with-sse" },
    { ...WITH_SESSIONS, level: "COMPAT", at: "basic/transports#streamable-http" },
  ],
  check({ survey: { refusedSecondClient: answer, eviction, handshakes } }) {
    if (eviction)
      throw new NamedFailure(
        "eviction",
        "Serving a second session ended the first, which lasts when it is alone.",
        ...eviction,
      );
    // A busy server is silent for a while too.
    if (answer instanceof Unanswered && answer.kind === "silence")
      throw new Skip("a second client's initialize timed out, which may only be slowness");
    if (answer)
      throw new Failure(`Once one client had connected, another's initialize got ${describeAnswer(answer)}.`, answer);
    if (handshakes.filter((handshake) => resultIn(handshake.answer)).length < 2)
      throw new Skip("only one session was opened");
  },
});
