import { CALLS_ASK, FORM, asksFor } from "../../reference/asking.js";
import { cases } from "../../support/cases.js";

const form = (properties) => ({
  plant: asksFor("elicitation/create", { ...FORM, requestedSchema: { type: "object", properties } }),
  settings: CALLS_ASK,
});

export default cases({
  passes: form({ name: { type: "string" } }),
  legal: {
    "names that only end like a secret": form({
      library_card_number: { type: "string" },
      pathToPrivateKey: { type: "string" },
      publishable_api_key: { type: "string" },
      private_key: { type: "string", description: "Path to the key file" },
    }),
    "a question about a password": form({ resetPassword: { type: "boolean" }, password_hint: { type: "string" } }),
  },
  fails: {
    "a payment card": { ...form({ creditCardNumber: { type: "string" } }), says: /field "creditCardNumber"/ },
    "an API key": { ...form({ api_key: { type: "string" } }), says: /field "api_key"/ },
  },
});
