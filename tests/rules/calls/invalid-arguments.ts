import { FUZZ, handles, takes } from "../../reference/calls.js";
import { onRequest } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";

const lax = onRequest("tools/call", (request, _peer, next) => {
  const { params } = request;
  return next(
    params?.name === "echo" || params?.name === "save_note"
      ? { ...request, params: { ...params, arguments: { text: "any" } } }
      : request,
  );
});

export default cases({
  fails: {
    "an enum deep in the last tool": {
      plant: takes({ filter: { type: "object", properties: { unit: { enum: ["c", "f"] } } } }),
      ...onlyUnder("2025-11-25"),
      says: /"extra" reported success for an unlisted value as "filter"/,
    },
    "a tool that runs on anything": {
      plant: lax,
      under: { since: "2025-03-26" },
      says: /"echo" reported success for a call without the required "text"/,
    },
    "a bound that is not kept": {
      plant: handles({ type: "integer", maximum: 9 }, () => undefined),
      settings: FUZZ,
      under: FUZZ.spec,
      says: /success for a value out of range as "value"/,
    },
    "a named tool": {
      plant: lax,
      settings: { callReadOnly: false, call: "save_note" },
      says: /"save_note" reported success/,
    },
  },
});
