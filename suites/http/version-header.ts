import { answered, describeResponse, HEADER, IMPOSSIBLE_VERSION, probe } from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";
import { postOf, STREAMABLE } from "../shared/http.js";
import { ordinaryPost, statusFor, usualPost } from "./support/statuses.js";

const BAD_VERSIONS = { invalid: "not-a-version", unsupported: IMPOSSIBLE_VERSION.ancient };

export default probe({
  id: "http/version-header",
  title: "An invalid or unsupported MCP-Protocol-Version gets 400",
  fix: "Compare the MCP-Protocol-Version header with the versions that the server supports, and answer any other with status 400.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  uses: { usual: ordinaryPost },
  clauses: [{ since: "2025-06-18", ...LEGACY, level: "MUST", at: "basic/transports#protocol-version-header" }],
  async check({ client, someOf, fail }) {
    for (const [kind, version] of someOf(Object.entries(BAD_VERSIONS))) {
      const exchange = await statusFor(client, postOf(client, { [HEADER.version]: version }));
      if (exchange.status === 400) continue;
      // The session may have ended in the meantime.
      if (exchange.status === 404) await usualPost(client);
      const got = describeResponse(exchange);
      fail(
        answered(kind, exchange),
        `A request with ${HEADER.version}: ${version} got ${got} instead of 400.`,
        exchange,
      );
    }
  },
});
