import type { Reply } from "../../harness/conversation.js";
import type { JsonObject } from "../../harness/json.js";
import { subjectOf, type Listing, type ListKind } from "../../harness/lists.js";
import { probe } from "../../harness/rule.js";
import { checkEachList, itemsOn, paged, readAgain, whole } from "../shared/listings.js";
import { itemExhibits } from "../shared/shape.js";

/** The items that stand on two pages, by their JSON. */
function repeatsIn({ pages }: Listing, kind: ListKind): Map<string, { item: JsonObject; on: Reply[] }> {
  const firstPages = new Map<string, Reply>();
  const repeats = new Map<string, { item: JsonObject; on: Reply[] }>();
  for (const page of pages) {
    for (const item of itemsOn(page, kind)) {
      const json = JSON.stringify(item);
      const first = firstPages.get(json) ?? page;
      firstPages.set(json, first);
      if (first !== page) repeats.set(json, { item, on: [first, page] });
    }
  }
  return repeats;
}

export default probe({
  id: "pagination/no-duplicates",
  title: "An item stands on only one page of a list",
  fix: "Start each page right after the last item of the page before, in an order that does not change.",
  needs: { turn: "ordered" },
  clauses: [{ level: "COMPAT", at: "server/utilities/pagination#pagination-model" }],
  check: ({ client, fail }) =>
    checkEachList(client, async (kind, listing, method) => {
      const repeats = repeatsIn(whole(paged(listing)), kind);
      if (repeats.size === 0) return;
      const reproduced = repeatsIn(await readAgain(client, kind), kind);
      for (const [json, { item, on }] of repeats) {
        if (!reproduced.has(json)) continue;
        const message = `${method} gave ${subjectOf(kind, item)} on two pages, in each of two readings.`;
        return fail(method, message, ...on.flatMap((page) => itemExhibits(page, item)));
      }
    }),
});
