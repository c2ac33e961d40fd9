import { configure } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: {
    "plain HTTP": { plant: configure(({ tools }) => void (tools[0].icons = [{ src: "http://example.com/a.png" }])) },
  },
  fails: {
    "raw SVG in a data: URI": {
      plant: configure(({ tools }) => void (tools[0].icons = [{ src: "data:image/svg+xml,<svg></svg>" }])),
      says: /holds "<"/,
    },
    "a relative path on a tool": {
      plant: configure(({ tools }) => void (tools[0].icons = [{ src: "icons/a.png" }])),
      says: /tool "echo".*icons\/a.png/,
    },
    "an emoji for the server": {
      plant: configure(({ info }) => void (info.icons = [{ src: "🔧" }])),
      says: /serverInfo/,
    },
  },
});
