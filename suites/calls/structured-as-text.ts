import { isDeepStrictEqual } from "node:util";
import { allTraffic, monitor, parseJson } from "../../harness/api.js";
import { blocksOf } from "../shared/content.js";
import { hasStructuredContent, watchOutputs } from "../shared/tool-results.js";

export default monitor({
  id: "calls/structured-as-text",
  title: "Structured content also comes as JSON in a text block",
  fix: "Add a text block that holds the serialised structuredContent, for clients that read only content.",
  needs: { capability: "tools", call: true },
  idle: "no tool gave structured content",
  uses: { allTraffic },
  clauses: [{ since: "2025-06-18", level: "SHOULD", at: "server/tools#structured-content" }],
  watch: ({ protocol, revision, pass, fail }) =>
    watchOutputs(({ reply, subject }) => {
      const { content, structuredContent } = reply.result;
      if (!Array.isArray(content) || !hasStructuredContent(reply.result, revision)) return;
      const texts = blocksOf(protocol, reply).flatMap((block) => (block.type === "text" ? block.text : []));
      if (texts.some((text) => isDeepStrictEqual(parseJson(text), structuredContent))) pass();
      else fail(subject, `In the result of ${subject}, no text block holds the JSON of structuredContent.`, reply);
    }),
});
