import { describeResponse, Failure, HEADER, probe, Skip } from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";
import { postOf, STREAMABLE } from "../shared/http.js";
import { ordinaryPost, servedLike, statusFor, usualPost } from "./support/statuses.js";

export default probe({
  id: "http/version-header-absent",
  title: "A request without MCP-Protocol-Version is served",
  fix: "When the header is absent, go by the session's version, or else by 2025-03-26, whose clients never send it.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  uses: { usual: ordinaryPost },
  clauses: [{ since: "2025-06-18", ...LEGACY, level: "SHOULD", at: "basic/transports#protocol-version-header" }],
  async check({ client, usual }) {
    const exchange = await statusFor(client, postOf(client, { [HEADER.version]: undefined }));
    if (servedLike(usual, exchange) || servedLike(await usualPost(client), exchange)) return undefined;
    return ({ accepted }) => {
      if (!accepted.has("2025-03-26")) throw new Skip("2025-03-26, which it would stand for, was not agreed to");
      throw new Failure(
        `A request without ${HEADER.version} was refused with ${describeResponse(exchange)}.`,
        exchange,
      );
    };
  },
});
