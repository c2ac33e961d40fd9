import { markedTool, refusesParam } from "../../reference/header-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const settings = MODERN_HTTP;

export default cases({
  passes: { plant: markedTool(), settings },
  legal: {
    "a tool that is not read-only gets only the user's arguments": {
      plant: [
        markedTool(false),
        refusesParam((_sent, { header, value }) => header === "mcp-param-region" && value !== "eu"),
      ],
      settings: { ...settings, call: ['extra={"region":"eu"}'] },
    },
  },
  fails: {
    "always demanded": {
      plant: [markedTool(), refusesParam((sent) => sent === undefined)],
      says: /no value and so no header/,
      settings,
    },
    "demanded for null": {
      plant: [markedTool(), refusesParam((_sent, { value }) => value === null)],
      says: /null and so no header/,
      settings,
    },
  },
});
