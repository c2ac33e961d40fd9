import { markedTool, overlooksParam, refusesParam } from "../../reference/header-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const settings = MODERN_HTTP;
const neverDecodes = refusesParam((sent) => sent?.startsWith("=?base64?"));

export default cases({
  passes: { plant: markedTool(), settings },
  fails: {
    "never decoded": {
      plant: [markedTool(), neverDecodes],
      says: /correctly encoded Mcp-Param-Region got HTTP 400/,
      settings,
    },
    "never decoded, with the user's own text": {
      plant: [markedTool(false), neverDecodes],
      says: /correctly encoded Mcp-Param-Region got HTTP 400/,
      settings: { ...settings, call: ['extra={"region":"Zürich"}'] },
    },
    "decoded as ASCII": {
      plant: [markedTool(), refusesParam((_sent, { value }) => /[^ -~]/.test(String(value)))],
      says: /non-ASCII/,
      settings,
    },
    "an encoded value is trusted": {
      plant: [markedTool(), overlooksParam((sent) => /^=\?base64\?[\w+/=]*\?=$/.test(sent ?? ""))],
      says: /decodes to another value/,
      settings,
    },
  },
});
