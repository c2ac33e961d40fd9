import { asksFor, CALLS_ASK } from "../../reference/asking.js";
import { onReady } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";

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
    "context in an input request": {
      plant: asksFor("sampling/createMessage", { messages: [], maxTokens: 10, includeContext: "thisServer" }),
      ...onlyUnder("2026-07-28", CALLS_ASK),
      says: /"thisServer"/,
    },
  },
});
