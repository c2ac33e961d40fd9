import { ASK_READS, asksFor, CALLS_ASK, FORM } from "../../reference/asking.js";
import { onRequest } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";

const asks = [asksFor("elicitation/create", FORM), ASK_READS];
const { settings, under } = onlyUnder("2025-11-25", { ...CALLS_ASK, callReadOnly: false });
const waitsForCall = [
  onRequest("tools/call", (_request, { state }, next) => (state.call = next())),
  onRequest("ping", (_request, { state }, next) => Promise.allSettled([state.call]).then(() => next())),
];

export default cases({
  passes: { plant: asks, settings },
  fails: {
    "a ping that waits for the form": {
      plant: [...asks, ...waitsForCall],
      settings,
      under,
      says: /no ping while its elicitation\/create was open/,
    },
  },
});
