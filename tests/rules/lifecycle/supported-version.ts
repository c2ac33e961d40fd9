import { editResult, speaks } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const offers = (choose) =>
  editResult("initialize", (result, { params }) => {
    if (result.protocolVersion !== params.protocolVersion) result.protocolVersion = choose(params.protocolVersion);
  });

export default cases({
  legal: {
    "a dual-era server that offers the modern revision": { plant: offers(() => "2026-07-28") },
    "a revision newer than the checker": { plant: offers(() => "2027-03-01") },
    "revisions with gaps": { plant: speaks("2024-11-05", "2025-06-18") },
    "an offer that --spec leaves unasked": { settings: { spec: ["2025-03-26"] } },
  },
  fails: {
    "any date in its range echoed": {
      plant: offers((asked) => (asked > "2025-06-18" && asked < "2025-11-25" ? asked : "2025-11-25")),
      says: /agreed to version 2025-11-24/,
    },
    "any version echoed": { plant: offers((asked) => asked), says: /agreed to version 2.*and 1 more/ },
    "the server's own version": { plant: offers(() => "1.0.0"), says: /"1.0.0", which is no protocol version/ },
    "an invented date": { plant: offers(() => "2025-01-01"), says: /no protocol version/ },
    "an offer that it refuses": {
      plant: [speaks("2025-06-18"), offers((asked) => (asked === "2025-11-25" ? "2025-06-18" : "2025-11-25"))],
      under: ["2025-06-18"],
      says: /"2025-11-25", but it refuses initialize/,
    },
    "the modern revision from a legacy server": {
      plant: [speaks("2025-11-25"), offers(() => "2026-07-28")],
      under: ["2025-11-25"],
      says: /refuses server\/discover/,
    },
    "a counter-offer for a version that it lists": {
      plant: [
        speaks("2024-11-05", "2025-03-26", "2025-11-25", "2026-07-28"),
        editResult("server/discover", ({ supportedVersions }) => void supportedVersions.push("2025-06-18")),
      ],
      under: ["2024-11-05", "2025-03-26", "2025-11-25"],
      says: /lists 2025-06-18 as supported/,
    },
  },
});
