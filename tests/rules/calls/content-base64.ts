import { returnsBlock } from "../../reference/calls.js";
import { cases } from "../../support/cases.js";

const settings = { call: "extra" };

export default cases({
  fails: {
    "a data URL": {
      plant: returnsBlock({ type: "image", mimeType: "image/png", data: "data:image/png;base64,AAAA" }),
      settings,
      says: /is a data URL/,
    },
    "a blob of plain text": {
      plant: returnsBlock({ type: "resource", resource: { uri: "memo://a", blob: "a b!" } }),
      settings,
      says: /blob is not base64/,
    },
  },
});
