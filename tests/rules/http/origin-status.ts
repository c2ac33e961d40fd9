import { onHttp, speaks } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const refuses = (status: number) =>
  onHttp((exchange, next) => (exchange.headers.origin ? exchange.refuse(status, -32600, "Bad origin") : next()));

export default cases({
  legal: {
    "400 before 2025-11-25": {
      unjudged: "out of its revisions",
      plant: [speaks("2025-03-26", "2025-06-18"), refuses(400)],
    },
  },
  fails: {
    "400": { plant: refuses(400), says: /HTTP 400.* instead of 403/ },
    "an error under 200": { plant: refuses(200), says: /HTTP 200.* instead of 403/ },
    "a dropped connection": {
      plant: onHttp(({ headers, response }, next) => (headers.origin ? response.destroy() : next())),
      says: /no response/,
    },
  },
});
