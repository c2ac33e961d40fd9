import { CALLS_ASK, FORM, asksFor } from "../../reference/asking.js";
import { cases } from "../../support/cases.js";

const form = (properties) => ({
  plant: asksFor("elicitation/create", { ...FORM, requestedSchema: { type: "object", properties } }),
  settings: CALLS_ASK,
});

export default cases({
  passes: form({ name: { type: "string" } }),
  legal: {
    "a question about a password": form({ resetPassword: { type: "boolean" }, password_hint: { type: "string" } }),
  },
  fails: { "an API key": { ...form({ api_key: { type: "string" } }), says: /field "api_key"/ } },
});
