import { FUZZ, handles } from "../../reference/calls.js";
import { rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const atMostOne = { type: "integer", minimum: 1, maximum: 1 };

export default cases({
  passes: { plant: handles({ type: "boolean" }, () => undefined), settings: FUZZ },
  legal: {
    "a tool that is down": {
      plant: handles(atMostOne, () => Promise.reject(rpcError(-32603, "No database"))),
      settings: FUZZ,
    },
  },
  fails: {
    "a protocol error for a value out of range": {
      plant: handles(atMostOne, (value) =>
        value === 1 ? undefined : Promise.reject(rpcError(-32602, "Out of range")),
      ),
      settings: FUZZ,
      under: FUZZ.spec,
      says: /gave error -32602 .* with {"value":0}/,
    },
  },
});
