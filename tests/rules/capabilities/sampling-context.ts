import { onReady } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const samples = (includeContext) =>
  onReady(
    (peer) =>
      peer.era === "legacy" &&
      peer.clientCapabilities.sampling &&
      peer.request("sampling/createMessage", { messages: [], maxTokens: 10, includeContext }),
  );

export default cases({
  passes: { plant: samples("none") },
  fails: {
    "context from all servers": {
      plant: samples("allServers"),
      under: ["2025-11-25"],
      says: /"allServers".*sampling\.context/,
    },
  },
});
