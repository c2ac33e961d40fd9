import { probe, subjectOf, type JsonObject, type Listing, type ListKind, type Reply } from "../../harness/api.js";
import { checkEachList, itemsOn, paged, whole } from "../shared/listings.js";
import { secondReading } from "../traffic/lists.js";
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
  uses: { readAgain: secondReading },
  clauses: [{ level: "COMPAT", at: "server/utilities/pagination#pagination-model" }],
  check: ({ client, fail, readAgain }) =>
    checkEachList(client, async (kind, listing, method) => {
      const repeats = repeatsIn(whole(paged(listing)), kind);
      if (repeats.size === 0) return;
      const reproduced = repeatsIn(await readAgain(kind), kind);
      for (const [json, { item, on }] of repeats) {
        if (!reproduced.has(json)) continue;
        const message = `${method} gave ${subjectOf(kind, item)} on two pages, in each of two readings.`;
        return fail(method, message, ...on.flatMap((page) => itemExhibits(page, item)));
      }
    }),
});
