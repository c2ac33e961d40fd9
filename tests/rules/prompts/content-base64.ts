import { cases } from "../../support/cases.js";
import { promptHolds } from "../../support/features.js";

const image = (data) => promptHolds({ type: "image", data, mimeType: "image/png" });

export default cases({
  passes: { plant: image("QQ==") },
  fails: {
    "a data URL": { plant: image("data:image/png;base64,QUJD"), says: /image block's data is a data URL/ },
    audio: {
      plant: promptHolds({ type: "audio", data: "b'QUJD'", mimeType: "audio/wav" }),
      settings: { spec: ["2025-06-18"] },
      under: ["2025-06-18"],
      says: /audio block's data is not base64/,
    },
    "an embedded blob": {
      plant: promptHolds({ type: "resource", resource: { uri: "a:b", mimeType: "image/png", blob: "raw bytes" } }),
      says: /resource block's blob is not base64/,
    },
  },
});
