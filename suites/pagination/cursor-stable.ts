import {
  answered,
  describeReply,
  LISTS,
  probe,
  Skip,
  type Client,
  type ListKind,
  type Reply,
} from "../../harness/api.js";
import { checkEachList, itemsOn, keysOf, paged, whole } from "../shared/listings.js";

/** A cursor is a position, so the first item shows it. What follows may grow or shrink. */
function positionOf(page: Reply | undefined, kind: ListKind): string | undefined {
  return page?.result && keysOf(itemsOn(page, kind).slice(0, 1), kind).join();
}

/** Gets the first page afresh and uses its cursor twice. */
async function useTwice(client: Client, kind: ListKind): Promise<Reply[]> {
  const { method } = LISTS[kind];
  const first = await client.request(method);
  const cursor = first.value().nextCursor;
  if (cursor === undefined) throw new Skip("the list changed while it was read");
  return [first, await client.request(method, { cursor }), await client.request(method, { cursor })];
}

export default probe({
  id: "pagination/cursor-stable",
  title: "A cursor leads to the same place each time it is used",
  fix: "Put the position into the cursor itself, instead of keeping an iterator that each request moves on or uses up.",
  needs: { turn: "ordered" },
  clauses: [{ level: "SHOULD", at: "server/utilities/pagination#implementation-guidelines" }],
  check: ({ client, fail }) =>
    checkEachList(client, async (kind, listing, method) => {
      const { pages } = whole(paged(listing));
      const at = (page: Reply | undefined) => positionOf(page, kind);
      const [first, once, twice] = await useTwice(client, kind);
      if (once?.result && at(once) === at(twice)) return;
      // The data stood still if a fresh cursor leads where the first one did, twice over.
      const [firstAgain, onceAgain, twiceAgain] = await useTwice(client, kind);
      const still =
        [first, firstAgain].every((page) => at(page) === at(pages[0])) &&
        [once, onceAgain].every((page) => at(page) === at(pages[1]));
      if (!still || !once || !twice || at(twice) !== at(twiceAgain))
        throw new Skip("the list changed while it was read");
      const outcome = twice.error ? describeReply(twice) : "another page";
      fail(
        answered(method, twice),
        `Used a second time, a cursor of ${method} got ${outcome}, though the list had not changed.`,
        once,
        twice,
      );
    }),
});
