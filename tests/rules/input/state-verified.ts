import { createHash, createHmac, randomBytes } from "node:crypto";
import { CALLS_ASK, FORM, asksFor } from "../../reference/asking.js";
import { editResult, rpcError, textResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const payload = Buffer.from('{"account":"mine"}').toString("base64url");
const signed = (text) => `${text}.${createHmac("sha256", "key").update(text).digest("base64url")}`;
const ACCEPTS = { ...CALLS_ASK, answer: 'ask={"name":"Ada"}' };

/** It hands out this state, and ends the call with what `finish` makes of the one that comes back. */
const keeps = (requestState, finish = (_state) => "Done") => [
  asksFor("elicitation/create", FORM),
  editResult("tools/call", (result, { params }) => {
    if (result.requestState) result.requestState = typeof requestState === "string" ? requestState : requestState();
    else if (params.requestState) Object.assign(result, textResult(finish(params.requestState)));
  }),
];
const verifies = (state) => {
  if (state !== signed(payload)) throw rpcError(-32602, "The state is not ours");
  return "Done";
};
const HEX = "A1".repeat(32);
const verifiesHex = (state) => {
  if (state.toUpperCase() !== `7.${HEX}`) throw rpcError(-32602, "The state is not ours");
  return "Done";
};
const unjudged = "nothing shows that a requestState decides anything";
const ONE_ERA = { settings: { ...ACCEPTS, spec: ["2026-07-28"] }, unjudged };

export default cases({
  passes: { plant: keeps(signed(payload), verifies), settings: ACCEPTS },
  legal: {
    "a state that decides nothing": { plant: keeps(payload), settings: ACCEPTS, unjudged },
    "a step's name": { plant: keeps("ask:waiting_for_the_name_of_user_1"), settings: ACCEPTS, unjudged },
    "a version and a payload": { plant: keeps(`v1.${payload}`), settings: ACCEPTS, unjudged },
    "a nonce": { plant: keeps(() => `ask:${randomBytes(32).toString("hex")}`), settings: ACCEPTS, unjudged },
    "a label and a digest": { plant: keeps(`ask:${HEX}`), ...ONE_ERA },
    "a hash of the arguments": { plant: keeps(`v1.${createHash("sha256").update("{}").digest("hex")}`), ...ONE_ERA },
    "a hash of something unknown": { plant: keeps(`v1.${createHash("sha256").update("?").digest("hex")}`), ...ONE_ERA },
    "a state that is only quoted": { plant: keeps("first", (state) => `Done (state: ${state})`), ...ONE_ERA },
    "a handle that is turned down in words": {
      plant: keeps("job-1", (state) => (state === "job-1" ? "Done" : `Unknown job ${state}`)),
      settings: ONE_ERA.settings,
    },
    "a signature that is turned down in words": {
      plant: keeps(signed(payload), (state) => (state === signed(payload) ? "Done" : "Please start again")),
      settings: ONE_ERA.settings,
    },
    "a signature in capital hex": { plant: keeps(`7.${HEX}`, verifiesHex), settings: ACCEPTS },
    "a declined form, which ends the call first": { plant: keeps(signed(payload)), settings: CALLS_ASK, unjudged },
  },
  fails: {
    "a plain state that is believed": {
      plant: keeps(payload, (state) => Buffer.from(state, "base64url").toString()),
      settings: CALLS_ASK,
      says: /a value that the checker wrote/,
    },
    "a bare value that is believed": {
      plant: keeps("mine", (state) => `Emptied ${state}`),
      settings: CALLS_ASK,
      says: /a value that the checker wrote/,
    },
    "a signature that is never verified": { plant: keeps(signed(payload)), settings: ACCEPTS, says: /is signed, but/ },
    "the same, on a bare value that is used": {
      plant: keeps(signed("mine"), (state) => `Emptied ${state.split(".")[0]}`),
      settings: ACCEPTS,
      says: /is signed, but/,
    },
  },
});
