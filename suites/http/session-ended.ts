import {
  describeResponse,
  isSuccess,
  NamedFailure,
  obstacleIn,
  probe,
  settlesWithin,
  Skip,
} from "../../harness/api.js";
import { isStream } from "../shared/events.js";
import { postOf, STREAMABLE } from "../shared/http.js";
import { headOfGet, NO_SESSION, ordinaryPost, statusFor, WITH_SESSIONS } from "./support/statuses.js";

export default probe({
  id: "http/session-ended",
  title: "A terminated session gets 404",
  fix: "Answer a session id that is no longer known with status 404, which tells a client to start a new session. If clients may not end sessions, answer DELETE with 405.",
  needs: { transports: STREAMABLE, turn: "final" },
  uses: { ordinaryPost },
  clauses: [{ ...WITH_SESSIONS, level: "MUST", at: "basic/transports#session-management" }],
  async check({ client }) {
    const { streamable } = client.http;
    if (!streamable.sessionId) throw new Skip(NO_SESSION);
    const deletion = await statusFor(client, { method: "DELETE" });
    if (!isSuccess(deletion)) throw new Skip("the server does not let a client end its session");
    try {
      let after = await statusFor(client, postOf(client));
      if (deletion.status === 202 && after.status !== 404) {
        // 202 promises the end only for later.
        await settlesWithin(client.connection.ended, client.connection.graceMs);
        after = await statusFor(client, postOf(client));
      }
      if (after.status === 404 && isStream(streamable.listening)) {
        const get = await headOfGet(client);
        if (get.status !== undefined && get.status !== 405 && !obstacleIn(get)) after = get;
      }
      if (after.status === 404) return;
      const got = `a ${after.request.method} with that session id got ${describeResponse(after)}`;
      throw new NamedFailure(
        `${after.request.method}, HTTP ${after.status ?? 0}`,
        `After DELETE got HTTP ${deletion.status}, ${got} instead of 404.`,
        deletion,
        after,
      );
    } finally {
      streamable.sessionId = undefined;
      await client.connection.close();
    }
  },
});
