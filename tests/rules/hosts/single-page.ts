import { configure } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const pagesOfOne = (count) =>
  configure((server) => {
    server.pageSize = 1;
    server.tools = Array.from({ length: count }, (_, index) => ({
      name: `t${index}`,
      inputSchema: { type: "object" },
    }));
  });

export default cases({
  legal: {
    "a page that is exactly full": { plant: configure((server) => (server.pageSize = server.tools.length)) },
    "pages, for hosts that read them": { plant: pagesOfOne(20), settings: { hosts: "claude-code,codex" } },
  },
  fails: {
    "pages of two": {
      plant: configure((server) => (server.pageSize = 2)),
      says: /^Gemini CLI will lose tool "count" and any after it: it reads only the first page/,
      under: ["2025-11-25"],
    },
    "one page more than a host reads": {
      plant: pagesOfOne(21),
      says: /^Claude Code will lose tool "t20".*first 20 pages/,
      under: ["2025-11-25", "2026-07-28"],
    },
  },
});
