import { LEGACY } from "../../../schemas/revisions.js";
import { onReady } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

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
  legal: { "settings that are only named like secrets": logging(SETTINGS) },
  fails: {
    "the environment in a log": {
      ...logging({ env: { API_TOKEN: TOKEN } }),
      under: LEGACY,
      says: /value of API_TOKEN/,
    },
  },
});
