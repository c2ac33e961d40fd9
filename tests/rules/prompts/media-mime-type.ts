import { cases } from "../../support/cases.js";
import { promptHolds } from "../../support/features.js";

const image = (mimeType) => promptHolds({ type: "image", data: "QUJD", mimeType });

export default cases({
  passes: { plant: image("image/png") },
  legal: { "a suffix and a parameter": { plant: image("Image/svg+xml; charset=utf-8") } },
  fails: {
    "an extension": { plant: image("png"), says: /mimeType is "png", not type\/subtype/ },
    "an empty type": { plant: image(""), says: /mimeType is ""/ },
    audio: {
      plant: promptHolds({ type: "audio", data: "QUJD", mimeType: "wav" }),
      settings: { spec: ["2025-06-18", "2026-07-28"] },
      under: ["2025-06-18", "2026-07-28"],
      says: /audio block's mimeType/,
    },
  },
});
