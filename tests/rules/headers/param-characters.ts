import { markedTool, overlooksParam } from "../../reference/header-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const settings = MODERN_HTTP;

export default cases({
  passes: { plant: markedTool(), settings },
  fails: {
    "lenient base64": {
      plant: [markedTool(), overlooksParam((sent) => sent?.includes("!"))],
      says: /outside base64/,
      settings,
    },
    "raw text": {
      plant: [markedTool(), overlooksParam((sent) => /[^ -~]/.test(sent ?? ""))],
      says: /unencoded non-ASCII/,
      settings,
    },
  },
});
