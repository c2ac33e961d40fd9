import { monitor } from "../../harness/api.js";
import { mimeTypeFault, watchBlocks } from "../shared/content.js";
import { fullPromptGets } from "../traffic/filled.js";
import { promptGets } from "../traffic/samples.js";

export default monitor({
  id: "prompts/media-mime-type",
  title: "Images and audio in prompts have a valid MIME type",
  fix: 'Set mimeType to a whole type, such as "image/png" or "audio/wav".',
  needs: { capability: "prompts" },
  idle: "no prompt held an image or audio",
  uses: { promptGets, fullPromptGets },
  clauses: [{ level: "MUST", at: "server/prompts#image-content" }],
  watch: (context) =>
    watchBlocks(context, "prompts/get", ["image", "audio"], ({ mimeType }, complain) => {
      const fault = mimeTypeFault(mimeType);
      if (fault) complain("mimeType", fault);
    }),
});
