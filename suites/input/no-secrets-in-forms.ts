import { dig, objectOr, quote } from "../../harness/json.js";
import { monitor } from "../../harness/rule.js";
import { isFormMode, watchAsks } from "../shared/asks.js";

/** The whole name must say so: "max_tokens" and "password_policy" are no secrets. */
const SECRET_FIELD =
  /^(?:[a-z]+)?(?:password|passphrase|apikey|accesstoken|clientsecret|privatekey|cardnumber|cvv|cvc)$/;

export default monitor({
  id: "input/no-secrets-in-forms",
  title: "A form asks for no password, key or card number",
  fix: "Collect secrets on a page of your own through URL mode, or from the server's configuration.",
  idle: "the server asked for no form",
  clauses: [{ since: "2025-06-18", level: "MUST", at: "client/elicitation#user-interaction-model" }],
  watch: (context) =>
    watchAsks(
      context,
      "elicitation/create",
      (params) => {
        const fields = Object.entries(objectOr(dig(params, "requestedSchema", "properties")));
        const [secret] =
          fields.find(
            ([name, field]) => isFreeText(field) && SECRET_FIELD.test(name.toLowerCase().replace(/[^a-z]/g, "")),
          ) ?? [];
        return secret && `with a form that has the field ${quote(secret)}`;
      },
      isFormMode,
    ),
});

function isFreeText(field: unknown): boolean {
  return dig(field, "type") === "string" && !dig(field, "enum") && !dig(field, "oneOf");
}
