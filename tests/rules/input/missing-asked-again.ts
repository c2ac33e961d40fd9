import { CALLS_ASK, FORM, asksFor } from "../../reference/asking.js";
import { onRequest, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const ask = asksFor("elicitation/create", FORM);

export default cases({
  passes: { plant: ask, settings: CALLS_ASK },
  fails: {
    "an error for missing input": {
      plant: [
        ask,
        onRequest("tools/call", (request, _peer, next) =>
          request.params.requestState && !request.params.inputResponses.only
            ? Promise.reject(rpcError(-32602, "Input is missing"))
            : next(),
        ),
      ],
      settings: CALLS_ASK,
      says: /instead of a new demand/,
    },
  },
});
