import { allTraffic, dig, monitor, objectOr, quote } from "../../harness/api.js";
import { isFormMode, watchAsks } from "../shared/asks.js";

/** The name must end so: "max_tokens" and "password_policy" are no secrets. */
const SECRET_FIELD = /(?:password|passphrase|apikey|accesstoken|clientsecret|privatekey|cvv|cvc)$/;
/** A library or loyalty card authorizes no payment. */
const PAYMENT_CARD = /^(?:.*(?:credit|debit|payment|bank))?cardnumber$/;
/** Words that make it a question about a secret, as in "path_to_private_key", or a key that is meant to be seen. */
const ABOUT_A_SECRET = /^(?:has|is|why)\b|\b(?:public|publishable|(?:path|name|id|label|reason) (?:to|of|for))\b/i;

export default monitor({
  id: "input/no-secrets-in-forms",
  title: "A form asks for no password, key or card number",
  fix: "Collect secrets on a page of your own through URL mode, or from the server's configuration.",
  idle: "the server asked for no form",
  uses: { allTraffic },
  clauses: [{ since: "2025-06-18", level: "MUST", at: "client/elicitation#user-interaction-model" }],
  watch: (context) =>
    watchAsks(
      context,
      "elicitation/create",
      (params) => {
        const fields = Object.entries(objectOr(dig(params, "requestedSchema", "properties")));
        const [secret] = fields.find(([name, field]) => isFreeText(field) && asksForSecret(name, field)) ?? [];
        return secret && [`field ${quote(secret)}`, `with a form that has the field ${quote(secret)}`];
      },
      isFormMode,
    ),
});

function isFreeText(field: unknown): boolean {
  return dig(field, "type") === "string" && !dig(field, "enum") && !dig(field, "oneOf");
}

function asksForSecret(name: string, field: unknown): boolean {
  const letters = name.toLowerCase().replace(/[^a-z]/g, "");
  if (!SECRET_FIELD.test(letters) && !PAYMENT_CARD.test(letters)) return false;
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, " ");
  const label = dig(field, "description") ?? dig(field, "title");
  return (
    !ABOUT_A_SECRET.test(words) && !(typeof label === "string" && /^(?:the )?(?:file )?(?:path|name)\b/i.test(label))
  );
}
