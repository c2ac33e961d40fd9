import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { promptHolds } from "../../support/features.js";

export default cases({
  legal: { "no messages": { plant: promptHolds() } },
  fails: {
    "the system role": {
      plant: editResult("prompts/get", ({ messages }) => void (messages[0].role = "system")),
      says: /role must be/,
    },
    "a string for content": { plant: promptHolds("hello"), says: /content must be/ },
    "a list for content": { plant: promptHolds([{ type: "text", text: "" }]), says: /content must be/ },
    "audio too early": {
      plant: promptHolds({ type: "audio", data: "QUJD", mimeType: "audio/wav" }),
      under: ["2024-11-05"],
      says: /exists from 2025-03-26/,
    },
    "a link too early": {
      plant: promptHolds({ type: "resource_link", uri: "a:b", name: "b" }),
      under: { until: "2025-03-26" },
      says: /exists from 2025-06-18/,
    },
    "an embedded resource with neither text nor blob": {
      plant: promptHolds({ type: "resource", resource: { uri: "a:b", mimeType: "text/plain" } }),
      says: /resource/,
    },
  },
});
