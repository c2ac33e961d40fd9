import { asksFor, CALLS_ASK, FORM, LINK } from "../../reference/asking.js";
import { cases, onlyUnder } from "../../support/cases.js";
import { onUnknownTool } from "../../support/lists.js";

const failsWith = (content) => onUnknownTool({ content, isError: true });

const asking = (method, params) => ({ plant: asksFor(method, params), ...onlyUnder("2026-07-28", CALLS_ASK) });
const sampling = (message) => asking("sampling/createMessage", { maxTokens: 9, messages: [message] });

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
    "an input request of another kind": { ...asking("elicitation/ping", {}), says: /method/ },
    "a form without a message": {
      ...asking("elicitation/create", { ...FORM, message: undefined }),
      says: /message is missing/,
    },
    "a form without a schema": {
      ...asking("elicitation/create", { mode: "form", message: "Name?" }),
      says: /requestedSchema is missing/,
    },
    "a link without a URL": { ...asking("elicitation/create", { ...LINK, url: undefined }), says: /url is missing/ },
    "sampling in the system role": {
      ...sampling({ role: "system", content: { type: "text", text: "Hi" } }),
      says: /role must be/,
    },
    "sampling without content": { ...sampling({ role: "user" }), says: /content is missing/ },
  },
});
