import { editHead } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const status = (to) =>
  editHead((head, { headers }) => {
    if (head.status === 404 && headers["mcp-method"]) head.status = to;
  });

export default cases({
  fails: {
    "status 200": { plant: status(200), says: /HTTP 200 instead of 404/, settings: MODERN_HTTP },
    "status 400": { plant: status(400), says: /HTTP 400 instead of 404/, settings: MODERN_HTTP },
  },
});
