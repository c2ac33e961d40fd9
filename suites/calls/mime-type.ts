import { allTraffic, monitor } from "../../harness/api.js";
import { mimeTypeFault, watchBlocks } from "../shared/content.js";

export default monitor({
  id: "calls/mime-type",
  title: "The MIME types in tool results are well formed",
  fix: 'Set mimeType to a whole type, such as "image/png" or "text/plain".',
  needs: { capability: "tools", call: true },
  idle: "no tool result held an image, audio or a resource",
  uses: { allTraffic },
  // Only the prompts page demands a valid type. Hosts choose a decoder by it, and model APIs refuse a bad one.
  clauses: [{ level: "COMPAT", at: "server/tools#tool-result" }],
  watch: (context) =>
    watchBlocks(context, "tools/call", ["image", "audio", "resource", "resource_link"], (block, complain) => {
      const fault = mimeTypeFault((block.type === "resource" ? block.resource : block).mimeType);
      if (fault) complain("mimeType", fault);
    }),
});
