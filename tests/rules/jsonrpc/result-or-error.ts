import { LEGACY } from "../../../schemas/revisions.js";
import { editMessage } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";

export default cases({
  fails: {
    "a null error": {
      plant: editMessage((message) => (message.result ? { ...message, error: null } : undefined)),
      says: /"error": null beside its result/,
    },
    "a null result": {
      plant: editMessage((message) => (message.error ? { ...message, result: null } : undefined)),
      says: /"result": null beside its error/,
    },
    "an empty result left out": {
      plant: editMessage((message, _peer, request) => void (request?.method === "ping" && delete message.result)),
      says: /ping has neither/,
      under: LEGACY,
    },
    "a read without its result": {
      plant: editMessage(
        (message, _peer, request) => void (request?.method === "resources/read" && delete message.result),
      ),
      ...onlyUnder("2026-07-28"),
      says: /has neither/,
    },
  },
});
