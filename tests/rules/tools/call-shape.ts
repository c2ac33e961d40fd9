import { cases } from "../../support/cases.js";
import { onUnknownTool } from "../../support/lists.js";

const failsWith = (content) => onUnknownTool({ content, isError: true });

export default cases({
  passes: { plant: failsWith([{ type: "text", text: "No such tool" }]) },
  fails: {
    "no content": { plant: failsWith(undefined), says: /content is missing/ },
    "an invented content type": { plant: failsWith([{ type: "error", text: "No" }]), says: /content\[0\]\.type/ },
    "a content type of a later revision": {
      plant: failsWith([{ type: "resource_link", uri: "file:///help", name: "help" }]),
      under: { until: "2025-03-26" },
      says: /exists from 2025-06-18/,
    },
    "isError as text": { plant: onUnknownTool({ content: [], isError: "true" }), says: /isError must be/ },
  },
});
