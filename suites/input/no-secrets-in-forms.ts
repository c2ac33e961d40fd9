import { allTraffic, monitor, quote } from "../../harness/api.js";
import { watchForms, type Form } from "../shared/asks.js";
import { isAboutSecret, namesSecret, wordsOf } from "./support/secrets.js";

/** These are secrets unless something on the form gives them another sense. */
const MAY_BE_SECRET = /(?:^| )(?:token|secret|credentials?)$/;
const OTHER_SENSE =
  /\b(?:pag(?:e|es|ing|ination)|next|continu\w+|cursor|sync|resum\w+|max|min|stop|start|end|search|word|lex\w+|pars\w+|design|colou?r|theme|symbol|ticker|address|contract|coins?|crypto\w*|swap|buy|sell|trade|transfer|chain|wallet|erc|nft|from|source|target|base|quote|input|output|game|guess|player|confirm\w*|idempotency|queue|device|vault|kubernetes|which)\b/;
/** A label that asks where a secret is, or what it is called. */
const REFERS = /^(?:the |a |an )?(?:file |full |absolute )?(?:path|name|id|label|which|location|environment)\b/i;
const REQUEST = /\b(?:enter|paste|provide|type in|supply|what is) (?:your|the|an?) ([^.:,;?(]+)/i;
const WARNING = /\b(?:not|never|don't)\b/i;

export default monitor({
  id: "input/no-secrets-in-forms",
  title: "A form asks for no password, key, token or card number",
  fix: "Collect secrets on a page of your own through URL mode, or from the server's configuration.",
  idle: "the server asked for no form",
  uses: { allTraffic },
  clauses: [{ since: "2025-06-18", level: "MUST", at: "client/elicitation#user-interaction-model" }],
  watch: (context) =>
    watchForms(context, (form) => {
      const secret = secretFieldIn(form);
      return secret && [`field ${quote(secret)}`, `with a form that has the field ${quote(secret)}`];
    }),
});

function secretFieldIn({ message, fields }: Form): string | undefined {
  return fields.find(({ name, labels, schema: { type, format, enum: choices, oneOf, title } }) => {
    if (choices || oneOf || type === "boolean" || type === "array") return false;
    if (labels.some((label) => REFERS.test(label))) return false;
    if (format === "password" || namesSecret(name)) return true;
    if (type !== "string") return false;
    const words = wordsOf(name);
    if (MAY_BE_SECRET.test(words) && !isAboutSecret(words))
      if (!OTHER_SENSE.test([name, ...labels, message].map(wordsOf).join(" "))) return true;
    // A form of one field often says in its message what that is for.
    const requested = [...labels, ...(fields.length === 1 ? [message] : [])].map(requestedIn);
    return [...labels.filter((label) => /^your /i.test(label) || label === title), ...requested].some((phrase) =>
      namesSecret(phrase.replace(/ (?:for|to|so|here|below)\b.*|[.:(,].*/is, "")),
    );
  })?.name;
}

function requestedIn(text: string): string {
  return WARNING.test(text) ? "" : (REQUEST.exec(text)?.[1] ?? "");
}
