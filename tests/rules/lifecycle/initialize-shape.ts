import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const edit = (change) => editResult("initialize", (result) => void change(result));

export default cases({
  legal: {
    "unknown fields and capabilities": { plant: edit((result) => (result.vendor = result.capabilities.vendor = {})) },
  },
  fails: {
    "no serverInfo": { plant: edit((result) => delete result.serverInfo), says: /serverInfo is missing/ },
    "no capabilities": { plant: edit((result) => delete result.capabilities), says: /capabilities is missing/ },
    "no protocolVersion": {
      plant: edit((result) => delete result.protocolVersion),
      says: /protocolVersion is missing/,
    },
    "a capability that is true": {
      plant: edit((result) => (result.capabilities.tools = true)),
      says: /capabilities.tools must be/,
    },
    "null instructions": { plant: edit((result) => (result.instructions = null)), says: /instructions must be/ },
  },
});
