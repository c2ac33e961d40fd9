import { editHead, speaks, onHttp } from "../../reference/index.js";
import { ignoresOrigin } from "../../reference/http/plants.js";
import { cases, onlyUnder } from "../../support/cases.js";

const under = { since: "2025-03-26" } as const;
const sse = { transport: "http+sse" } as const;

export default cases({
  legal: {
    "a foreign Host refused with 421": {
      plant: onHttp((exchange, next) => (exchange.headers.host?.startsWith("foreign") ? exchange.reply(421) : next())),
    },
    "401, which settles nothing": {
      unjudged: "the server wants other credentials (HTTP 401)",
      plant: editHead((head, { headers }) => headers.origin && (head.status = 401)),
    },
    "a guard on only the GET of HTTP+SSE": { plant: ignoresOrigin(({ method }) => method === "POST"), settings: sse },
  },
  fails: {
    "no check on DELETE": {
      plant: ignoresOrigin(({ method }) => method === "DELETE"),
      ...onlyUnder("2025-11-25"),
      says: /^A DELETE with Origin/,
    },
    "a check only of requests in a session": {
      plant: ignoresOrigin(({ json }) => json && (!json.method || !("id" in json) || json.method === "initialize")),
      ...onlyUnder("2025-11-25"),
      says: /^A POST of a notification with Origin.*and 1 more/,
    },
    "no check on a listen": {
      plant: ignoresOrigin(({ json }) => json?.method === "subscriptions/listen"),
      ...onlyUnder("2026-07-28"),
      says: /^A POST of subscriptions\/listen/,
    },
    "a comparison with Host": {
      plant: ignoresOrigin(({ headers }) => headers.origin === `http://${headers.host}`),
      settings: { transport: "streamable-http", spec: ["2025-11-25"] },
      under: ["2025-11-25"],
      says: /foreign.example:\d+ and a Host to match was served/,
    },
    "no check": { plant: ignoresOrigin(), under, says: /POST with Origin: http:\/\/foreign.example was served/ },
    "no check on GET": {
      plant: ignoresOrigin(({ method }) => method === "GET"),
      under: { ...under, until: "2025-11-25" },
      says: /A GET/,
    },
    "a check of the prefix": {
      plant: ignoresOrigin(({ headers }) => headers.origin?.startsWith("http://localhost")),
      under: { since: "2026-07-28" },
      settings: { spec: ["2026-07-28"] },
      says: /localhost.foreign.example/,
    },
    "HTTP+SSE": { plant: [speaks("2024-11-05"), ignoresOrigin()], settings: sse, under: ["2024-11-05"], says: /A GET/ },
    "only 2024-11-05, over Streamable HTTP": {
      plant: [speaks("2024-11-05"), ignoresOrigin()],
      under: ["2024-11-05"],
      says: /was served/,
    },
  },
});
