import { configure } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: { "a page that is exactly full": { plant: configure((server) => (server.pageSize = server.tools.length)) } },
  fails: {
    "pages of two": { plant: configure((server) => (server.pageSize = 2)), says: /Codex.*misses tool "count"/ },
    "one tool over": {
      plant: configure((server) => (server.pageSize = server.tools.length - 1)),
      says: /misses tool "\w+"/,
    },
  },
});
