import { oauth, SIGNED_IN, TOKEN } from "../../reference/http/oauth.js";
import { cases } from "../../support/cases.js";

const settings = { ...SIGNED_IN, rule: "auth" };
const LEGACY = { until: "2025-11-25" } as const;
const SSE = { metadata: (origin) => ({ resource: `${origin}/sse` }) };
const inSession = ({ headers }) => headers["mcp-session-id"];
const isList = ({ json }) => json?.method?.endsWith("/list");
const isModern = ({ headers }) => headers["mcp-protocol-version"] === "2026-07-28";

export default cases({
  passes: { plant: oauth(), settings },
  legal: {
    "an opening and a list that are open to all": {
      plant: oauth({
        spares: ({ json, method }) =>
          method !== "POST" || /^(?:initialize|notifications\/.*|tools\/list)$/.test(json?.method),
      }),
      settings,
    },
    "a server/discover that is open to all": {
      plant: oauth({ spares: ({ json }) => json?.method === "server/discover" }),
      settings,
    },
    "lists that are open to all, behind a closed opening": { plant: oauth({ spares: isList }), settings },
    "lists that are open in the modern era alone": {
      plant: oauth({ spares: (exchange) => isModern(exchange) && isList(exchange) }),
      settings,
    },
    "HTTP+SSE": { plant: oauth(SSE), settings: { ...settings, transport: "http+sse" } },
  },
  fails: {
    "a session id as the credential": {
      plant: oauth({ spares: inSession }),
      says: /no token, DELETE in a live session was served.*5 more/,
      under: LEGACY,
      settings,
    },
    "the same, with a static token": {
      plant: oauth({ spares: inSession, challenge: () => "Bearer", documents: () => ({}) }),
      says: /live session/,
      under: LEGACY,
      settings,
    },
    "a session id as the credential for lists": {
      plant: oauth({ spares: (exchange) => inSession(exchange) && isList(exchange) }),
      says: /no token, prompts\/list in a live session was served/,
      under: LEGACY,
      settings,
    },
    "an unguarded GET": {
      plant: oauth({ spares: ({ method }) => method === "GET" }),
      says: /GET in a live session was served[^(]*$/,
      under: LEGACY,
      settings,
    },
    "an unguarded DELETE": {
      plant: oauth({ spares: ({ method }) => method === "DELETE" }),
      says: /DELETE in a live session was served[^(]*$/,
      under: LEGACY,
      settings,
    },
    "any token in a session": {
      plant: oauth({ takes: (token, exchange) => token === TOKEN || Boolean(inSession(exchange)) }),
      says: /a made-up token/,
      under: LEGACY,
      settings,
    },
    "the modern era unguarded": {
      plant: oauth({ spares: isModern }),
      says: /no token, prompts\/list was served/,
      under: ["2026-07-28"],
      settings,
    },
    "the legacy era unguarded": {
      plant: oauth({ spares: (exchange) => !isModern(exchange) }),
      says: /no token, prompts\/list/,
      under: LEGACY,
      settings,
    },
    "the messages of HTTP+SSE": {
      plant: oauth({ ...SSE, spares: ({ url }) => url.pathname === "/messages" }),
      says: /no token, prompts\/list was served/,
      settings: { ...settings, transport: "http+sse" },
    },
  },
});
