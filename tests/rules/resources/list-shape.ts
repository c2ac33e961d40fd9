import { configure, editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { withResource } from "../../support/features.js";

export default cases({
  legal: { "an empty list": { plant: configure((server) => void (server.resources = [])) } },
  fails: {
    "no name": {
      plant: configure(({ resources }) => delete resources.at(-1).name),
      says: /settings\.json", name is missing/,
    },
    "null for the MIME type": {
      plant: editResult("resources/list", ({ resources }) => void (resources[0].mimeType = null)),
      says: /mimeType must be a string/,
    },
    "a number for the URI": { plant: withResource({ uri: 7 }), says: /uri must be/ },
  },
});
