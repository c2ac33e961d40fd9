import { LEGACY } from "../../../schemas/revisions.js";
import { onReady } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const TOKEN = "k3y-9f8a7b6c5d4e";
const logging = (data) => ({
  plant: onReady((peer) => peer.era === "legacy" && peer.notify("notifications/message", { level: "error", data })),
  settings: { env: { API_TOKEN: TOKEN, REGION_KEY: "production" } },
});

export default cases({
  passes: logging("Connected to production"),
  fails: {
    "the environment in a log": {
      ...logging({ env: { API_TOKEN: TOKEN } }),
      under: LEGACY,
      says: /value of API_TOKEN/,
    },
  },
});
