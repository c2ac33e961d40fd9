import { monitor } from "../../harness/api.js";
import { inspectBase64, watchBlocks } from "../shared/content.js";
import { fullPromptGets } from "../traffic/filled.js";
import { promptGets } from "../traffic/samples.js";

export default monitor({
  id: "prompts/content-base64",
  title: "Images, audio and blobs in prompts are base64",
  fix: "Encode the bytes as standard, padded base64, with no data: prefix.",
  needs: { capability: "prompts" },
  idle: "no prompt held an image, audio or a resource",
  uses: { promptGets, fullPromptGets },
  clauses: [{ level: "MUST", at: "server/prompts#promptmessage" }],
  watch: (context) => watchBlocks(context, "prompts/get", ["image", "audio", "resource"], inspectBase64),
});
