import { refusesWhen } from "../../reference/header-plants.js";
import { speaks } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const modernOnly = speaks("2026-07-28");
const refuses = refusesWhen(({ method, headers }) => method === "POST" && headers["last-event-id"], 400, -32600);

export default cases({
  passes: { plant: modernOnly, settings: MODERN_HTTP },
  legal: {
    "a dual-era server that refuses it": {
      unjudged: "the server also speaks a legacy revision",
      plant: refuses,
      settings: MODERN_HTTP,
    },
  },
  fails: {
    refused: { plant: [modernOnly, refuses], says: /with Last-Event-ID got HTTP 400/, settings: MODERN_HTTP },
  },
});
