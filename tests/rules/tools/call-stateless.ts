import { announceListChanged, configure } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { CALLS_EXTRA, shortens } from "../../support/list-changed.js";

const unannounced = configure(({ capabilities }) => void (capabilities.tools = {}));
const settings = { ...CALLS_EXTRA, spec: ["2026-07-28"] };

export default cases({
  legal: {
    "a change that is announced": { plant: shortens("tools", (peer) => announceListChanged(peer, "tools")), settings },
  },
  fails: {
    "a tool that a call hides": { plant: [unannounced, ...shortens("tools")], settings, says: /not in a new one/ },
  },
});
