import { Blocked, narrowed, probe, quote, type Listing, type ListKind } from "../../harness/api.js";
import { checkEachList, itemsOn, keysOf, paged, whole } from "../shared/listings.js";

/** Whether the second half of the pages held an item that the first half did not. */
function keepsGrowing({ pages, items }: Listing, kind: ListKind): boolean {
  const early = pages.slice(0, pages.length / 2).flatMap((page) => itemsOn(page, kind));
  return new Set(keysOf(items, kind)).size > new Set(keysOf(early, kind)).size;
}

export default probe({
  id: "pagination/ends",
  title: "Following nextCursor comes to an end",
  fix: "Leave nextCursor out on the last page; an empty string is still a cursor. Give every other page a new one.",
  clauses: [{ level: "COMPAT", at: "server/utilities/pagination#response-format" }],
  check: ({ client, fail }) =>
    checkEachList(client, (kind, listing, method) => {
      const { end, pages } = paged(listing);
      if (end === "repeated-cursor") {
        const cursor = quote(pages.at(-1)?.result?.nextCursor);
        fail(
          narrowed(method, "a repeated cursor"),
          `${method} gave the cursor ${cursor} a second time, so a client goes in circles.`,
          ...pages.slice(-2),
        );
      } else if (end === "limit") {
        // A store may truly hold that many resources. No host can use that much of anything else.
        if (kind === "resources" && keepsGrowing(listing, kind)) {
          throw new Blocked(`${method} has more than the ${pages.length} pages that are read`);
        }
        const read = `${pages.length} pages with ${listing.items.length} items`;
        fail(narrowed(method, "no last page"), `${method} still gave a nextCursor after ${read}.`, ...pages.slice(-1));
      } else whole(listing);
    }),
});
