import { LEGACY } from "../../../schemas/revisions.js";
import { META, onReady, onRequest } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";

const TOKEN = "k3y-9f8a7b6c5d4e";
const SETTINGS = {
  AUTH0_DOMAIN: "dev-123.example.com",
  JIRA_PROJECT_KEY: "PLATFORM2026",
  GOOGLE_APPLICATION_CREDENTIALS: "keys/account1.json",
};
const logging = (data) => ({
  plant: onReady((peer) => peer.era === "legacy" && peer.notify("notifications/message", { level: "error", data })),
  settings: { env: { API_TOKEN: TOKEN, REGION_KEY: "production", ...SETTINGS } },
});

export default cases({
  passes: logging("Connected to production"),
  legal: {
    "secrets that are masked": logging([
      "postgres://app:***@db",
      "api_key=sk-ab12cd34ef56...",
      "password: [REDACTED]",
      "task-sk-2026-01-01-nightly-run",
    ]),
    "settings that are only named like secrets": logging(SETTINGS),
  },
  fails: {
    "the environment in a log": {
      ...logging({ env: { API_TOKEN: TOKEN } }),
      under: LEGACY,
      says: /value of API_TOKEN/,
    },
    "a database URL": {
      ...logging("Connecting to postgres://app:Tr0ub4dor@db/main"),
      under: LEGACY,
      says: /a URL with a password\.$/,
    },
    "a key of its own": {
      plant: onRequest("*", (request, peer, next) => {
        if (request.params?._meta?.[META.logLevel] === "debug")
          peer.notify("notifications/message", { level: "error", data: { apiKey: "9f8a7b6c5d4e3f21" } }, request);
        return next();
      }),
      ...onlyUnder("2026-07-28"),
      says: /a password or key\.$/,
    },
  },
});
