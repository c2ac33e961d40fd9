import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const edit = (change) => editResult("server/discover", (result) => void change(result));

export default cases({
  fails: {
    "no supportedVersions": {
      plant: edit((result) => delete result.supportedVersions),
      says: /supportedVersions is missing/,
    },
    "one version as a string": {
      plant: edit((result) => (result.supportedVersions = "2026-07-28")),
      says: /supportedVersions must be/,
    },
    "no capabilities": { plant: edit((result) => delete result.capabilities), says: /capabilities is missing/ },
  },
});
