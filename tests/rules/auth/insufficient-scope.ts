import { oauth, scopeChallenge, SIGNED_IN, TOKEN } from "../../reference/http/oauth.js";
import { verifies, WITH_TEST_ISSUER } from "../../reference/http/verifier.js";
import { cases } from "../../support/cases.js";

const settings = { ...SIGNED_IN, rule: "auth" };
const takes = (token, { json }) => token === TOKEN && (json?.method !== "prompts/get" || ("too few scopes" as const));

export default cases({
  passes: { plant: verifies(), settings: WITH_TEST_ISSUER },
  fails: {
    "401": {
      plant: verifies({ forScope: (url) => [401, scopeChallenge("read", url)] }),
      says: /HTTP 401.*not 403/,
      settings: WITH_TEST_ISSUER,
    },
    "no challenge": {
      plant: oauth({ takes, forScope: () => [403, undefined] }),
      says: /no Bearer challenge/,
      settings,
    },
    "no scope": {
      plant: oauth({ takes, forScope: (url) => [403, scopeChallenge("", url)] }),
      says: /names no scope/,
      settings,
    },
    "another error": {
      plant: oauth({
        takes,
        forScope: (url) => [403, scopeChallenge("a", url).replace("insufficient_scope", "denied")],
      }),
      says: /lacks error="insufficient_scope"/,
      settings,
    },
    "no metadata": {
      plant: oauth({ takes, forScope: () => [403, scopeChallenge("a", "")] }),
      says: /names no resource_metadata/,
      settings,
    },
    "no commas": {
      plant: oauth({ takes, forScope: (url) => [403, scopeChallenge("a", url).replaceAll(",", "")] }),
      says: /lacks a comma/,
      settings,
    },
  },
});
