import { monitor, quote } from "../../harness/api.js";
import { watchItems } from "../shared/items.js";
import { lists } from "../traffic/lists.js";

export default monitor({
  id: "prompts/unique-names",
  title: "Each prompt, and each argument of a prompt, has its own name",
  fix: "Rename or remove one of the two. A request names them, so a client can reach only one.",
  needs: { capability: "prompts" },
  idle: "no prompt is listed",
  uses: { lists },
  clauses: [{ level: "COMPAT", at: "server/prompts#prompt" }],
  watch(context) {
    const seen = new Map<string, { page: unknown; text: string }>();
    let current: unknown;
    return watchItems(context, "prompts", (prompt, complain, { request }) => {
      if (request !== current && request.params.cursor === undefined) seen.clear();
      current = request;
      const earlier = seen.get(prompt.name);
      const text = JSON.stringify(prompt);
      // The same prompt on two pages is a matter of pagination, or of a list that changed meanwhile.
      if (earlier && (earlier.page === request || earlier.text !== text)) complain("is listed twice");
      seen.set(prompt.name, { page: request, text });
      const names = new Set<string>();
      for (const { name } of prompt.arguments ?? []) {
        if (names.has(name)) complain(`has two arguments named ${quote(name)}`);
        names.add(name);
      }
    });
  },
});
