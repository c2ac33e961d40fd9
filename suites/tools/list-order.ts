import { cut, Failure, probe, readList, Skip } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { differ, keysOf, readingOf, sameMembers, whole } from "../shared/listings.js";
import { secondReading } from "../traffic/lists.js";

/** A short list often comes out the same by chance, so it is read more often. */
const SHORT = { tools: 10, readings: 5, readingsOverHttp: 3 };

export default probe({
  id: "tools/list-order",
  title: "The same tools are listed in the same order",
  fix: "Sort the tools, or keep them in a list instead of a hash map or set.",
  needs: { capability: "tools", turn: "afterCalls" },
  uses: { readAgain: secondReading },
  clauses: [{ ...MODERN, level: "SHOULD", at: "server/tools#capabilities" }],
  async check({ client, calls, readAgain }) {
    let first = whole(await client.list("tools"));
    const afterCalls = calls.length > 0 ? whole(await readList(client, "tools")) : undefined;
    // If the calls changed the tools, there is a new order to keep.
    const isChanged = afterCalls && differ(readingOf(first, "tools"), readingOf(afterCalls, "tools"));
    if (isChanged) first = afterCalls;
    const before = keysOf(first.items, "tools");
    if (before.length < 2) throw new Skip("fewer than two tools are listed");
    const readings = client.connection.http ? SHORT.readingsOverHttp : SHORT.readings;
    for (let reading = 0; reading < (before.length <= SHORT.tools ? readings : 1); reading++) {
      const later = whole(
        await (reading === 0 && !isChanged ? (afterCalls ?? readAgain("tools")) : readList(client, "tools")),
      );
      const after = keysOf(later.items, "tools");
      if (!sameMembers(before, after)) throw new Skip("the list changed while it was read");
      const moved = before.findIndex((name, index) => name !== after[index]);
      if (moved < 0) continue;
      const [was, is] = [before, after].map((names) => cut(names[moved] ?? "", 80));
      const message = `A second listing gave the same tools in another order: ${is} took the place of ${was}.`;
      const made = calls.slice(-1).map(({ last }) => last.request);
      throw new Failure(message, ...first.pages.slice(0, 1), ...made, ...later.pages.slice(0, 1));
    }
  },
});
