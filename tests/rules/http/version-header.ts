import { editHead, onHttp, speaks } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const ignores = (version: RegExp) =>
  onHttp(({ headers }, next) => {
    if (headers["mcp-session-id"] && version.test(headers["mcp-protocol-version"] ?? ""))
      delete headers["mcp-protocol-version"];
    return next();
  });

export default cases({
  legal: {
    "no check before 2025-06-18": { unjudged: "out of its revisions", plant: [speaks("2025-03-26"), ignores(/./)] },
  },
  fails: {
    "no check": { plant: ignores(/./), says: /not-a-version got HTTP 200/ },
    "a check of the format only": { plant: ignores(/^\d{4}-/), says: /1999-01-01 got HTTP 200/ },
    "another status": {
      plant: editHead(
        (head, { headers }) => headers["mcp-protocol-version"] === "not-a-version" && (head.status = 500),
      ),
      says: /HTTP 500/,
    },
  },
});
