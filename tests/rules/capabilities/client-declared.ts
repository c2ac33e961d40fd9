import { asksFor, CALLS_ASK, FORM, LINK, ASK_READS } from "../../reference/asking.js";
import { MODERN } from "../../../schemas/revisions.js";
import { editResult, META, onReady, speaks, onRequest } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";

const SAMPLE = { messages: [{ role: "user", content: { type: "text", text: "Hello" } }], maxTokens: 10 };
const WITH_TOOLS = { ...SAMPLE, tools: [{ name: "add", inputSchema: { type: "object" } }] };
const asks = (method, params) => [speaks("2025-11-25"), onReady((peer) => peer.request(method, params))];

const presumes = (capability, when) =>
  onRequest("tools/call", (request, peer, next) => {
    const declared = peer.handshake?.clientCapabilities ?? request.params?._meta?.[META.clientCapabilities];
    if (declared && when(declared)) declared[capability] ??= {};
    return next();
  });

/** A session is taken for the one opened last. */
function sharesCapabilities() {
  let latest = {};
  return [
    onRequest("initialize", ({ params }, _peer, next) => ((latest = params.capabilities), next())),
    presumes("roots", () => latest.roots),
  ];
}

export default cases({
  legal: {
    "sampling where it is declared": {
      plant: onReady(
        (peer) =>
          peer.era === "legacy" && peer.clientCapabilities.sampling && peer.request("sampling/createMessage", SAMPLE),
      ),
    },
  },
  fails: {
    "what the latest session declared": {
      plant: [asksFor("roots/list"), ASK_READS, ...sharesCapabilities()],
      ...onlyUnder("2025-11-25", { ...CALLS_ASK, transport: "streamable-http" }),
      says: /did not declare roots/,
    },
    "a form from a client that declared only roots": {
      plant: [asksFor("elicitation/create", FORM), presumes("elicitation", ({ roots }) => roots)],
      settings: { ...CALLS_ASK, spec: ["2025-11-25", "2026-07-28"] },
      under: ["2025-11-25", "2026-07-28"],
      says: /did not declare elicitation/,
    },
    "a URL for a client that declared only forms": {
      plant: asksFor("elicitation/create", LINK, "2025-11-25", true),
      settings: { ...CALLS_ASK, spec: ["2025-11-25", "2026-07-28"] },
      under: ["2025-11-25", "2026-07-28"],
      says: /did not declare elicitation\.url/,
    },
    "roots from any client": { plant: asks("roots/list"), under: ["2025-11-25"], says: /did not declare roots/ },
    "elicitation from any client": {
      plant: asks("elicitation/create", { message: "Name?", requestedSchema: { type: "object", properties: {} } }),
      under: ["2025-11-25"],
      says: /did not declare elicitation/,
    },
    "sampling as a task": {
      plant: onReady(
        (peer) =>
          peer.revision === "2025-11-25" &&
          peer.clientCapabilities.sampling &&
          peer.request("sampling/createMessage", { ...SAMPLE, task: {} }),
      ),
      under: ["2025-11-25"],
      says: /did not declare tasks\.requests\.sampling\.createMessage/,
    },
    "sampling with tools": {
      plant: onReady(
        (peer) =>
          peer.revision === "2025-11-25" &&
          peer.clientCapabilities.sampling &&
          peer.request("sampling/createMessage", WITH_TOOLS),
      ),
      under: ["2025-11-25"],
      says: /did not declare sampling\.tools/,
    },
    "an input request for sampling with tools": {
      plant: editResult("prompts/get", ({ _meta }, _request, peer) =>
        peer.era === "modern" && peer.clientCapabilities.sampling
          ? {
              resultType: "input_required",
              inputRequests: { a: { method: "sampling/createMessage", params: WITH_TOOLS } },
              _meta,
            }
          : undefined,
      ),
      under: MODERN,
      says: /did not declare sampling\.tools/,
    },
    "roots where that is only a SHOULD": {
      plant: [speaks("2025-03-26"), onReady((peer) => peer.request("roots/list"))],
      ...onlyUnder("2025-03-26"),
      says: /did not declare roots/,
    },
    "roots in a call, from any client": {
      plant: [asksFor("roots/list"), presumes("roots", () => true)],
      settings: { ...CALLS_ASK, spec: ["2025-06-18", "2026-07-28"] },
      under: ["2025-06-18", "2026-07-28"],
      says: /did not declare roots/,
    },
  },
});
