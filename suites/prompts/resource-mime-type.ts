import { monitor } from "../../harness/api.js";
import { mimeTypeFault, watchBlocks } from "../shared/content.js";
import { fullPromptGets } from "../traffic/filled.js";
import { promptGets } from "../traffic/samples.js";

export default monitor({
  id: "prompts/resource-mime-type",
  title: "Resources embedded in prompts have a MIME type",
  fix: 'Set resource.mimeType to a whole type, such as "text/plain".',
  needs: { capability: "prompts" },
  idle: "no prompt held a resource",
  uses: { promptGets, fullPromptGets },
  // The page demands it, but the schema makes it optional.
  clauses: [{ level: "SHOULD", at: "server/prompts#embedded-resources" }],
  watch: (context) =>
    watchBlocks(context, "prompts/get", ["resource"], ({ resource }, complain) => {
      const fault = resource.mimeType === undefined ? "is missing" : mimeTypeFault(resource.mimeType);
      if (fault) complain("mimeType", fault);
    }),
});
