import { editResult, configure } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { promptHolds } from "../../support/features.js";

export default cases({
  legal: { "no messages": { plant: promptHolds() } },
  fails: {
    "no messages for an empty argument": {
      plant: editResult("prompts/get", (result, { params }) => {
        if (params.arguments?.language === "") delete result.messages;
      }),
      settings: { spec: ["2025-11-25"] },
      under: ["2025-11-25"],
      says: /messages/,
    },
    "only the 12th of 14 prompts": {
      plant: [
        configure(
          (server) => void (server.prompts = Array.from({ length: 14 }, (_, index) => ({ name: `p${index + 1}` }))),
        ),
        editResult(
          "prompts/get",
          (result, { params }) => void (params.name === "p12" && (result.messages[0].role = "system")),
        ),
      ],
      says: /role/,
    },
    "only with an optional argument, at a value that completion offers": {
      plant: editResult(
        "prompts/get",
        (result, { params }) => void (params.arguments?.style === "brief" && (result.messages[0].role = "system")),
      ),
      says: /role/,
    },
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
