import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const lists = (...versions) => editResult("server/discover", (result) => void (result.supportedVersions = versions));

export default cases({
  legal: { "a dual-era server that lists only the modern revision": { plant: lists("2026-07-28") } },
  fails: {
    "an empty list": { plant: lists(), says: /supportedVersions is \[\]/ },
    "another version": { plant: lists("1.0"), says: /serves 2026-07-28/ },
  },
});
