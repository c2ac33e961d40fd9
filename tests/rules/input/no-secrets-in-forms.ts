import { CALLS_ASK, FORM, asksFor } from "../../reference/asking.js";
import { cases } from "../../support/cases.js";

const text = { type: "string" };
const form = (properties, message = FORM.message) => ({
  plant: asksFor("elicitation/create", { message, requestedSchema: { type: "object", properties } }),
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
    "tokens that grant nothing": form({
      page_token: text,
      max_tokens: { type: "integer" },
      token: { ...text, description: "Symbol of the coin" },
      secret_name: text,
      project_key: text,
      gpio_pin: text,
      account: { ...text, title: "Account whose password to reset" },
    }),
    "a warning against secrets": form({ note: text }, "Add a note. Do not enter your password."),
    "a question about a password": form({ resetPassword: { type: "boolean" }, password_hint: { type: "string" } }),
  },
  fails: {
    "a payment card": { ...form({ creditCardNumber: { type: "string" } }), says: /field "creditCardNumber"/ },
    "a service's token": { ...form({ github_token: text }), says: /field "github_token"/ },
    "the token of an unknown service": { ...form({ acmeToken: text }), says: /field "acmeToken"/ },
    "a card's code as a number": { ...form({ cvv: { type: "integer" } }), says: /field "cvv"/ },
    "a secret that only its title names": { ...form({ value: { ...text, title: "API key" } }), says: /field "value"/ },
    "a secret that only the message names": {
      ...form({ answer: text }, "Please enter your database password to go on."),
      says: /field "answer"/,
    },
    "an API key": { ...form({ api_key: { type: "string" } }), says: /field "api_key"/ },
  },
});
