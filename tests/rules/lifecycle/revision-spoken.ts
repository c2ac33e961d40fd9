import { speaks } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { settings: { spec: ["2025-06-18"] } },
  fails: {
    "a legacy revision that gets a counter-offer": {
      plant: speaks("2025-11-25"),
      settings: { spec: ["2025-03-26", "2025-11-25"] },
      under: ["2025-03-26"],
      says: /does not speak 2025-03-26.*does speak 2025-11-25/,
    },
    "the modern revision of a legacy server": {
      plant: speaks("2025-06-18"),
      settings: { spec: ["2026-07-28"] },
      under: ["2026-07-28"],
      says: /does not speak 2026-07-28/,
    },
  },
});
