import { probe, Skip, subjectOf, type JsonObject, type Listing, type Reply } from "../../harness/api.js";
import { itemsOn, served } from "../shared/listings.js";
import { secondReading } from "../traffic/lists.js";
import { itemExhibits } from "../shared/shape.js";

interface Entry {
  readonly tool: JsonObject;
  readonly page: Reply;
}

/** The very same tool on two pages is left to `pagination/no-duplicates`. */
function clashesIn({ pages }: Listing): Map<string, [Entry, Entry]> {
  const latest = new Map<string, Entry>();
  const clashes = new Map<string, [Entry, Entry]>();
  for (const page of pages) {
    for (const tool of itemsOn(page, "tools")) {
      if (typeof tool.name !== "string") continue;
      const earlier = latest.get(tool.name);
      if (earlier && (earlier.page === page || JSON.stringify(earlier.tool) !== JSON.stringify(tool))) {
        clashes.set(tool.name, [earlier, { tool, page }]);
      }
      latest.set(tool.name, { tool, page });
    }
  }
  return clashes;
}

export default probe({
  id: "tools/name-unique",
  title: "No two tools have the same name",
  fix: "Rename or remove one of them. A call reaches only one, and model APIs refuse a list with both.",
  needs: { capability: "tools" },
  uses: { readAgain: secondReading },
  clauses: [
    { until: "2025-06-18", level: "COMPAT", at: "server/tools#tool" },
    { since: "2025-11-25", level: "SHOULD", at: "server/tools#tool-names" },
  ],
  async check({ client, fail, readAgain }) {
    const listing = served(await client.list("tools"));
    if (listing.items.length === 0) throw new Skip("no tool is listed");
    let reproduced: Map<string, unknown> | undefined;
    for (const [name, [first, second]] of clashesIn(listing)) {
      if (first.page !== second.page) {
        reproduced ??= clashesIn(await readAgain("tools"));
        if (!reproduced.has(name)) continue;
      }
      const subject = subjectOf("tools", first.tool);
      const exhibits = [first, second].flatMap(({ page, tool }) => itemExhibits(page, tool));
      fail(subject, `More than one ${subject} is listed.`, ...exhibits);
    }
  },
});
