import { LEGACY, MODERN } from "../../../schemas/revisions.js";
import { NO_REPLY, onRequest, speaks } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const onVersion = (version, react) =>
  onRequest("initialize", (request, peer, next) => (request.params.protocolVersion === version ? react(peer) : next()));

export default cases({
  fails: {
    "an exit on a future version": {
      plant: onVersion("2999-01-01", (peer) => peer.exit(1)),
      under: LEGACY,
      says: /2999-01-01, the server exited with code 1/,
    },
    "silence on a date between revisions": {
      plant: onVersion("2025-11-24", () => NO_REPLY),
      under: LEGACY,
      says: /2025-11-24, the server sent no reply/,
    },
    "a modern-only server that exits": {
      plant: [speaks("2026-07-28"), onRequest("initialize", (_request, peer) => peer.exit(1))],
      under: MODERN,
      says: /exited with code 1/,
    },
  },
});
