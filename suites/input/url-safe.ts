import { unescape } from "node:querystring";
import { allTraffic, monitor, quote, type Secret } from "../../harness/api.js";
import { watchUrls } from "../shared/asks.js";
import type { Flaw } from "../shared/flaw.js";
import { ISSUED_SECRET, namesSecret } from "./support/secrets.js";

/** An application's public id or a nonce goes by these names too, so there the value must show that it is secret. */
const IN_DOUBT = /^(?:api[_-]?key|key|token|jwt|auth|authorization|session)$/i;
const SECRET_VALUE = /^(?:sk[_-]|eyJ[\w-]+\.[\w-]+\.|bearer )|secret|access|live/i;
const EMAIL = /(?<![\w.+-])([\w.+-]{1,64})@(?:[a-z\d-]{1,63}\.){1,8}(?!(?:png|jpe?g|svg|webp|gif)\b)[a-z]{2,24}\b/i;
const NO_PERSON = /^(?:support|help|info|contact|sales|no-?reply|git)$/i;

export default monitor({
  id: "input/url-safe",
  title: "An elicitation's URL is valid, and carries no credentials or email address",
  fix: "Give an absolute URL that is safe to show to anyone, with at most an opaque id, and have the user sign in on that page.",
  idle: "the server asked to open no URL",
  uses: { allTraffic },
  clauses: [{ since: "2025-11-25", level: "MUST", at: "client/elicitation#url-mode-elicitation-requests" }],
  watch: (context) => watchUrls(context, (url) => flawIn(url, context.credentials)),
});

function flawIn(url: string, given: readonly Secret[]): Flaw | undefined {
  if (!URL.canParse(url)) return ["no URL", `with ${quote(url)}, which is no valid URL`];
  const { password, pathname, search, searchParams, hash } = new URL(url);
  const rest = unescape(unescape(pathname + search + hash));
  const isSecret = ([name, value]: [string, string]): boolean => {
    if (!IN_DOUBT.test(name)) return value !== "" && (namesSecret(name) || /^id_?token$/i.test(name));
    return SECRET_VALUE.test(value) || given.some((secret) => secret.value === value);
  };
  const named = [...searchParams, ...new URLSearchParams(hash.slice(1))].find(isSecret)?.[0];
  const credential = password ? "password" : (named ?? (ISSUED_SECRET.test(rest) && "a service's key"));
  if (credential) return [`credential ${credential}`, `with a URL that carries a credential (${credential})`];
  const mailbox = EMAIL.exec(rest)?.[1];
  return mailbox && !NO_PERSON.test(mailbox)
    ? ["email address", "with a URL that carries an email address"]
    : undefined;
}
