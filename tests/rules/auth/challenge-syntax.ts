import { challenging, oauth, SIGNED_IN } from "../../reference/http/oauth.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: oauth(), settings: SIGNED_IN },
  legal: {
    "several challenges, escapes and any letter case": {
      plant: challenging(
        (url) => `Negotiate YWJj==, Basic realm="a, \\"b\\"", bearer Scope = read,Resource_Metadata="${url}"`,
      ),
      settings: SIGNED_IN,
    },
  },
  fails: {
    "an unquoted URL": {
      plant: challenging((url) => `Bearer scope="read", resource_metadata=${url}`),
      says: /double quotes/,
      settings: SIGNED_IN,
    },
    "no comma": {
      plant: challenging((url) => `Bearer scope="read" resource_metadata="${url}"`),
      says: /lacks a comma/,
      settings: SIGNED_IN,
    },
    "no scheme": {
      plant: challenging((url) => `scope="read", resource_metadata="${url}"`),
      says: /no scheme/,
      settings: SIGNED_IN,
    },
    "a repeated parameter": {
      plant: challenging((url) => `Bearer scope="a", scope="b", resource_metadata="${url}"`),
      says: /twice/,
      settings: SIGNED_IN,
    },
    "an unclosed quote": {
      plant: challenging((url) => `Bearer scope="read", resource_metadata="${url}", realm="mcp`),
      says: /cannot be read/,
      settings: SIGNED_IN,
    },
  },
});
