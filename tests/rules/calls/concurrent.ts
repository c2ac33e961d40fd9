import { setTimeout } from "node:timers/promises";
import { FUZZ, handles } from "../../reference/calls.js";
import { onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const slowOnB = handles({ enum: ["a", "b"] }, (value) => (value === "b" ? setTimeout(900, undefined) : undefined));
const oneAtATime = onRequest("*", (_request, { state }, next) => {
  const turn = Promise.resolve(state.queue).then(() => next());
  state.queue = turn.catch(() => {}).then(() => setTimeout(0));
  return turn;
});
const settings = { ...FUZZ, timeoutMs: 5000 };

export default cases({
  timed: true,
  passes: { plant: slowOnB, settings },
  fails: {
    "a server that does one thing at a time": {
      plant: [slowOnB, oneAtATime],
      settings,
      under: FUZZ.spec,
      says: /no other request for over 500 ms .* with {"value":"b"}/,
    },
  },
});
