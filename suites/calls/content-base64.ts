import { allTraffic, monitor } from "../../harness/api.js";
import { inspectBase64, watchBlocks } from "../shared/content.js";

export default monitor({
  id: "calls/content-base64",
  title: "Images, audio and blobs in tool results are base64",
  fix: "Encode the bytes as standard, padded base64, with no data: prefix.",
  needs: { capability: "tools", call: true },
  idle: "no tool result held an image, audio or a resource",
  uses: { allTraffic },
  clauses: [{ level: "MUST", at: "server/tools#tool-result", basis: "schema" }],
  watch: (context) => watchBlocks(context, "tools/call", ["image", "audio", "resource"], inspectBase64),
});
