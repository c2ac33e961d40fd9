import { CALLS_ASK, FORM, asksFor } from "../../reference/asking.js";
import { onRequest, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const ask = asksFor("elicitation/create", FORM);

export default cases({
  passes: { plant: ask, settings: CALLS_ASK },
  fails: {
    "an error for an unknown key": {
      plant: [
        ask,
        onRequest("tools/call", (request, _peer, next) =>
          Object.keys(request.params.inputResponses ?? {}).length > 1
            ? Promise.reject(rpcError(-32602, "Unknown key"))
            : next(),
        ),
      ],
      settings: CALLS_ASK,
      says: /one input response too many/,
    },
  },
});
