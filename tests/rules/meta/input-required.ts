import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const needsInput = (method, fields) =>
  editResult(method, ({ _meta }, _request, peer) =>
    peer.era === "modern" ? { resultType: "input_required", ...fields, _meta } : undefined,
  );

export default cases({
  passes: { plant: needsInput("resources/read", { requestState: "a" }) },
  fails: {
    "on a list": { plant: needsInput("resources/templates/list", { requestState: "a" }), says: /may not have/ },
    "with nothing to go on": {
      plant: needsInput("resources/read", {}),
      says: /neither inputRequests nor requestState/,
    },
  },
});
