import { refusesWhen } from "../../reference/header-plants.js";
import { editHead } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const status = (code, to) =>
  editHead((head) => {
    if (String(head.body).includes(`"code":${code}`)) head.status = to;
  });

export default cases({
  legal: {
    "a dual-era server that wants a session when the version is missing": {
      plant: refusesWhen(({ headers }) => headers["mcp-method"] && !headers["mcp-protocol-version"], 400, -32000),
      settings: MODERN_HTTP,
    },
  },
  fails: {
    "status 200": { plant: status(-32020, 200), says: /HTTP 200 with error -32020/, settings: MODERN_HTTP },
    "another code": {
      plant: refusesWhen(({ headers }) => headers["mcp-name"]?.endsWith("-other"), 400, -32600),
      says: /HTTP 400 with error -32600/,
      settings: MODERN_HTTP,
    },
    "no JSON-RPC body": {
      plant: editHead((head) => {
        if (String(head.body).includes("Mcp-Method is")) Object.assign(head, { body: "Bad", headers: {} });
      }),
      says: /no JSON-RPC response/,
      settings: MODERN_HTTP,
    },
  },
});
