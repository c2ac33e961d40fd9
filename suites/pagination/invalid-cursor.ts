import { answered, Blocked, describeReply, ERROR, NO_SUCH_NAME, probe, Skip, type Reply } from "../../harness/api.js";
import { checkEachList, itemsOn, keysOf, sameMembers, whole } from "../shared/listings.js";

/** They sort before and after any real key, so a server that takes any text as a position answers them differently. */
const MADE_UP = { low: `!${NO_SUCH_NAME}`, high: `~${NO_SUCH_NAME}` };

/** The page makes no exception for a list that fits one page: there, every cursor is invalid. */
export default probe({
  id: "pagination/invalid-cursor",
  title: "An invalid cursor gets error -32602",
  fix: "Answer a cursor that the server did not issue with error -32602. A list that is never split can refuse every cursor.",
  clauses: [{ level: "SHOULD", at: "server/utilities/pagination#error-handling" }],
  check: ({ client, someOf, fail }) =>
    checkEachList(
      client,
      async (kind, listing, method) => {
        const { items } = whole(listing);
        const keysOn = (page: Reply): string[] => keysOf(itemsOn(page, kind), kind);
        const low = await client.request(method, { cursor: MADE_UP.low });
        const reply = low.error ? low : await client.request(method, { cursor: MADE_UP.high });
        if (reply.error?.code === ERROR.invalidParams) return;
        if (reply.error && reply.error.code === undefined) {
          throw new Blocked("the error has no integer code: see jsonrpc/error-object");
        }
        if (reply.result && (items.length === 0 || !sameMembers(keysOn(low), keysOn(reply)))) {
          throw new Skip("a made-up cursor may be valid for this server");
        }
        fail(
          answered(method, reply),
          `${method} with a made-up cursor got ${describeReply(reply)} instead of error -32602.`,
          reply,
        );
      },
      someOf,
    ),
});
