import { onHttp, speaks } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const modernOnly = speaks("2026-07-28");

export default cases({
  passes: { plant: modernOnly, settings: MODERN_HTTP },
  fails: {
    "a GET stream": {
      plant: [modernOnly, onHttp((exchange, next) => (exchange.method === "GET" ? exchange.openStream() : next()))],
      says: /^GET got HTTP 200/,
      settings: MODERN_HTTP,
    },
    "DELETE not routed": {
      plant: [modernOnly, onHttp((exchange, next) => (exchange.method === "DELETE" ? exchange.reply(404) : next()))],
      says: /^DELETE got HTTP 404/,
      settings: MODERN_HTTP,
    },
  },
});
