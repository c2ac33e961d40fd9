import { GREETING, viewPage } from "../../reference/apps.js";
import { cases } from "../../support/cases.js";
import { rendering, SOUND_VIEW } from "../../support/render.js";

export default cases({
  passes: SOUND_VIEW,
  fails: {
    "the fields of MCP's own initialize, and no end to the handshake": {
      ...rendering({
        html: viewPage({
          params: { protocolVersion: "2026-01-26", clientInfo: GREETING.appInfo, capabilities: {} },
          afterResult: "",
        }),
      }),
      says: /params.appCapabilities is missing.* It sent capabilities instead\. \(and 1 more\)/,
      also: { "apps/view-initialized": { since: "2025-11-25" } },
    },
  },
});
