import { allTraffic, monitor, quote } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";

export default monitor({
  id: "input/unique-keys",
  title: "Each of a result's inputRequests has a key of its own",
  fix: "Give each input request its own key. A client's JSON parser keeps only one of those that share a key.",
  idle: "the server asked for no input",
  uses: { allTraffic },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/patterns/mrtr#server-requirements-basic-workflow" }],
  watch: ({ pass, fail }) => ({
    async result(reply) {
      if (reply.result.inputRequests === undefined) return;
      pass();
      // Only the text still has them all.
      const { visit } = await import("jsonc-parser");
      const keys = new Set<string>();
      visit(reply.frame.text, {
        onObjectProperty(key, _offset, _length, _line, _column, pathOf) {
          const path = pathOf().join();
          if (path === "result") keys.clear();
          if (path !== "result,inputRequests") return;
          if (keys.has(key)) fail(reply.request.method, `The key ${quote(key)} stands twice in inputRequests.`, reply);
          keys.add(key);
        },
      });
    },
  }),
});
