import { CALLS_ASK, FORM, asksFor } from "../../reference/asking.js";
import { finish, onRequest, textResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const ask = asksFor("elicitation/create", FORM);

export default cases({
  passes: { plant: ask, settings: CALLS_ASK },
  fails: {
    "a number taken for an answer": {
      plant: [
        ask,
        onRequest("tools/call", (request, peer, next) =>
          request.params.inputResponses?.only === 42 ? finish(textResult("Done"), request, peer) : next(),
        ),
      ],
      settings: CALLS_ASK,
      says: /number 42/,
    },
  },
});
