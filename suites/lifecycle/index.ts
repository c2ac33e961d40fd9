import type { Rule } from "../../harness/api.js";
import counterOffer from "./counter-offer.js";
import discoverFallback from "./discover-fallback.js";
import earlyPing from "./early-ping.js";
import earlyRequest from "./early-request.js";
import initializeAnswered from "./initialize-answered.js";
import initializeShape from "./initialize-shape.js";
import latestVersion from "./latest-version.js";
import ping from "./ping.js";
import revisionSpoken from "./revision-spoken.js";
import shutdown from "./shutdown.js";
import supportedVersion from "./supported-version.js";
import survivesIdle from "./survives-idle.js";

const rules: Rule[] = [
  counterOffer,
  discoverFallback,
  earlyPing,
  earlyRequest,
  initializeAnswered,
  initializeShape,
  latestVersion,
  ping,
  revisionSpoken,
  shutdown,
  supportedVersion,
  survivesIdle,
];

export default rules;
