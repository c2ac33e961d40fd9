import { dig, monitor, objectsIn, subjectOf } from "../../harness/api.js";
import { HOST_CLAUSE } from "./support/hosts.js";
import { lists } from "../traffic/lists.js";
import { itemExhibits } from "../shared/shape.js";

export default monitor({
  id: "hosts/single-page",
  title: "All tools are on the first page of the list, for Codex",
  fix: "Return every tool in the first tools/list result, with no nextCursor. Reported at https://github.com/openai/codex/issues/28858",
  needs: { capability: "tools" },
  uses: { lists },
  clauses: [{ ...HOST_CLAUSE, at: "server/tools#listing-tools" }],
  watch({ pass, fail }) {
    // A made-up cursor, or one that leads back to the start, hides no tool.
    const issued = new Set<unknown>();
    const onFirstPage = new Set<unknown>();
    return {
      result(reply) {
        if (reply.request.method !== "tools/list") return;
        pass();
        const cursor = dig(reply.request.params, "cursor");
        const tools = objectsIn(reply.result.tools);
        if (cursor === undefined) for (const { name } of tools) onFirstPage.add(name);
        else if (!issued.has(cursor)) return;
        issued.add(reply.result.nextCursor);
        const hidden = tools.find(({ name }) => !onFirstPage.has(name));
        if (!hidden) return;
        fail(
          "",
          `Codex is reported to read only the first page of tools/list, so it misses ${subjectOf("tools", hidden)} and any after it.`,
          ...itemExhibits(reply, hidden),
        );
      },
    };
  },
});
