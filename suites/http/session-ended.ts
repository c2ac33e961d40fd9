import {
  describeResponse,
  isSuccess,
  NamedFailure,
  obstacleIn,
  probe,
  settlesWithin,
  Skip,
  type HttpExchange,
} from "../../harness/api.js";
import { postOf, STREAMABLE } from "../shared/http.js";
import { NO_SESSION, ordinaryPost, statusFor, WITH_SESSIONS } from "./support/statuses.js";
import { describeSending, leaveSession, sendAs, sendingsFor } from "./support/verbs.js";

export default probe({
  id: "http/session-ended",
  title: "A terminated session gets 404",
  fix: "On every POST and GET, answer a session id that is no longer known with status 404, which tells a client to start a new session. If clients may not end sessions, answer DELETE with 405.",
  needs: { transports: STREAMABLE, turn: "final" },
  uses: { ordinaryPost },
  clauses: [{ ...WITH_SESSIONS, level: "MUST", at: "basic/transports#session-management" }],
  async check({ client, someOf }) {
    if (!client.http.streamable.sessionId) throw new Skip(NO_SESSION);
    // To agree to a second DELETE misleads no client.
    const sendings = (await sendingsFor({ client, someOf })).filter((sending) => sending !== "DELETE");
    const deletion = await statusFor(client, { method: "DELETE" });
    if (!isSuccess(deletion)) throw new Skip("the server does not let a client end its session");
    const failure = (subject: string, what: string, after: HttpExchange): Error =>
      new NamedFailure(
        `${subject}, HTTP ${after.status ?? 0}`,
        `After DELETE got HTTP ${deletion.status}, a ${what} with that session id got ${describeResponse(after)} instead of 404.`,
        deletion,
        after,
      );
    try {
      let after = await statusFor(client, postOf(client));
      if (deletion.status === 202 && after.status !== 404) {
        // 202 promises the end only for later.
        await settlesWithin(client.connection.ended, client.connection.graceMs);
        after = await statusFor(client, postOf(client));
      }
      if (after.status !== 404) throw failure("POST", "POST", after);
      for (const sending of sendings) {
        after = await sendAs(client, sending);
        // A GET was served before, while the others may be refused for what they are.
        const wronglyRefused = sending === "GET" && ![undefined, 404, 405].includes(after.status) && !obstacleIn(after);
        if (isSuccess(after) || wronglyRefused) throw failure(sending, describeSending(sending), after);
      }
    } finally {
      await leaveSession(client);
    }
  },
});
