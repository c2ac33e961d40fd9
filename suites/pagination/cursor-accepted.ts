import { Blocked, describeReply, probe } from "../../harness/api.js";
import { checkEachList, paged, served } from "../shared/listings.js";
import { secondReading } from "../traffic/lists.js";

export default probe({
  id: "pagination/cursor-accepted",
  title: "A cursor that the server has just issued is accepted",
  fix: "Read params.cursor the way that nextCursor was written, and leave nextCursor out on the last page.",
  needs: { turn: "ordered" },
  uses: { readAgain: secondReading },
  clauses: [{ level: "SHOULD", at: "server/utilities/pagination#implementation-guidelines" }],
  check: ({ client, fail, readAgain }) =>
    checkEachList(client, async (kind, listing, method) => {
      if (paged(listing).end !== "error") return;
      // A cursor may go stale once, when the data changes under it.
      const { pages } = served(await readAgain(kind));
      const last = pages.at(-1);
      if (!last?.error) return;
      if (pages.length !== listing.pages.length) throw new Blocked(`${method} fails on a different page each time`);
      const message = `${method} with the server's own nextCursor got ${describeReply(last)}, in two readings.`;
      fail(method, message, ...pages.slice(-2));
    }),
});
