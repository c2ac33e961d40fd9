import { configure, onReady } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const announces = (method, params) => onReady((peer) => peer.era === "legacy" && peer.notify(method, params));
const declaring = (capabilities) => configure((server) => void Object.assign(server.capabilities, capabilities));
const updated = announces("notifications/resources/updated", { uri: "file:///a" });

export default cases({
  passes: { plant: announces("notifications/tools/list_changed") },
  legal: { "an update that nobody subscribed to": { plant: updated } },
  fails: {
    "listChanged is false": {
      plant: [declaring({ tools: { listChanged: false } }), announces("notifications/tools/list_changed")],
      says: /did not declare tools\.listChanged/,
    },
    "a feature that it lacks": {
      plant: [declaring({ prompts: undefined }), announces("notifications/prompts/list_changed")],
      says: /did not declare prompts\.listChanged/,
    },
    "an update without subscribe": { plant: [declaring({ resources: {} }), updated], says: /resources\.subscribe/ },
  },
});
