import { returnsBlock } from "../../reference/calls.js";
import { cases } from "../../support/cases.js";

const embeds = (mimeType) => returnsBlock({ type: "resource", resource: { uri: "memo://a", text: "a", mimeType } });

const settings = { call: "extra" };

export default cases({
  legal: {
    "a resource without one": { plant: embeds(undefined) },
    "a parameter": { plant: embeds("text/plain; charset=utf-8") },
  },
  fails: {
    "an extension": {
      plant: returnsBlock({ type: "image", mimeType: "png", data: "AAAA" }),
      settings,
      says: /is "png", not type/,
    },
    "half a type on a resource": { plant: embeds("text"), settings, says: /resource block's mimeType/ },
  },
});
