import { describeResponse, Failure, HEADER, isSuccess, probe, Skip } from "../../harness/api.js";
import { postOf, STREAMABLE } from "../shared/http.js";
import { NO_SESSION, ordinaryPost, servedLike, statusFor, WITH_SESSIONS } from "./support/statuses.js";

export default probe({
  id: "http/session-missing",
  title: "A request without the required session id gets 400",
  fix: "Answer a request other than initialize that lacks Mcp-Session-Id with status 400.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  uses: { usual: ordinaryPost },
  clauses: [{ ...WITH_SESSIONS, level: "SHOULD", at: "basic/transports#session-management" }],
  async check({ client, usual }) {
    const { sessionId } = client.http.streamable;
    if (!sessionId) throw new Skip(NO_SESSION);
    const exchange = await statusFor(client, postOf(client, { [HEADER.session]: undefined }));
    // Some servers start a session for any request that names none.
    const issued = exchange.headers[HEADER.session.toLowerCase()];
    if (issued && issued !== sessionId && isSuccess(exchange))
      (await client.open({ method: "DELETE", headers: { [HEADER.session]: issued } })).close();
    if (exchange.status === 400) return;
    if (servedLike(usual, exchange)) throw new Skip("the server does not require its session id");
    throw new Failure(
      `A request without ${HEADER.session} got ${describeResponse(exchange)} instead of 400.`,
      exchange,
    );
  },
});
