import { reportsProgress } from "../../reference/calls.js";
import { cases } from "../../support/cases.js";

const settings = { call: "extra" };

export default cases({
  passes: { plant: reportsProgress(0, 0.5, 7), settings },
  fails: {
    "a repeated value": { plant: reportsProgress(1, 1), settings, says: /"extra" stayed at 1/ },
    "a second phase from zero": { plant: reportsProgress(1, 2, 0), settings, says: /fell from 2 to 0/ },
    "over HTTP": {
      plant: reportsProgress(2, 1),
      settings: { ...settings, transport: "streamable-http" },
      says: /fell/,
    },
  },
});
