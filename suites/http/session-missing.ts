import {
  answered,
  describeResponse,
  Failure,
  HEADER,
  isSuccess,
  probe,
  Skip,
  type HttpExchange,
} from "../../harness/api.js";
import { postOf, STREAMABLE } from "../shared/http.js";
import { NO_SESSION, ordinaryPost, servedLike, statusFor, WITH_SESSIONS } from "./support/statuses.js";
import { describeSending, endIssued, sendAs, sendingsFor } from "./support/verbs.js";

const NO_ID = { [HEADER.session]: undefined };

export default probe({
  id: "http/session-missing",
  title: "A request without the required session id gets 400",
  fix: "Answer every POST, GET and DELETE other than initialize that lacks Mcp-Session-Id with status 400.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  uses: { usual: ordinaryPost },
  clauses: [{ ...WITH_SESSIONS, level: "SHOULD", at: "basic/transports#session-management" }],
  async check({ client, usual, someOf, fail }) {
    if (!client.http.streamable.sessionId) throw new Skip(NO_SESSION);
    const exchange = await statusFor(client, postOf(client, NO_ID));
    await endIssued(client, exchange);
    if (servedLike(usual, exchange)) throw new Skip("the server does not require its session id");
    if (exchange.status !== 400) throw new Failure(describeMiss("request", exchange), exchange);
    for (const sending of await sendingsFor({ client, someOf })) {
      const other = await sendAs(client, sending, NO_ID);
      await endIssued(client, other);
      if (isSuccess(other)) fail(answered(sending, other), describeMiss(describeSending(sending), other), other);
    }
  },
});

function describeMiss(what: string, exchange: HttpExchange): string {
  return `A ${what} without ${HEADER.session} got ${describeResponse(exchange)} instead of 400.`;
}
