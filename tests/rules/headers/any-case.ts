import { refusesWhen } from "../../reference/header-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const exact = (name) =>
  refusesWhen(({ headers, request }) => name.toLowerCase() in headers && !request.rawHeaders.includes(name));

export default cases({
  fails: {
    "only the usual spelling of Mcp-Method": {
      plant: exact("Mcp-Method"),
      says: /header names in lower case got HTTP 400/,
      settings: MODERN_HTTP,
    },
    "only the usual spelling of Mcp-Name": { plant: exact("Mcp-Name"), says: /^tools\/call/, settings: MODERN_HTTP },
  },
});
