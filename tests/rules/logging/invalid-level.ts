import { LEGACY, MODERN } from "../../../schemas/revisions.js";
import { META, onRequest } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";
import { insteadOfError, refuse } from "../../support/features.js";

export default cases({
  fails: {
    "the level of a get ignored": {
      plant: onRequest("prompts/get", (request, _peer, next) => {
        delete request.params?._meta?.[META.logLevel];
        return next();
      }),
      ...onlyUnder("2026-07-28"),
      says: /^A prompts\/get .* got a result/,
    },
    "an internal error for a missing level": {
      plant: onRequest("logging/setLevel", ({ params }, _peer, next) => (params?.level ? next() : refuse(-32603)())),
      ...onlyUnder("2024-11-05"),
      says: /with no log level got error -32603/,
    },
    "any level set": { plant: insteadOfError("logging/setLevel", () => ({})), under: LEGACY, says: /got a result/ },
    "an internal error": {
      plant: insteadOfError("logging/setLevel", refuse(-32603)),
      under: LEGACY,
      says: /got error -32603/,
    },
    "the level of a request ignored": {
      plant: onRequest("*", (request, _peer, next) => {
        delete request.params?._meta?.[META.logLevel];
        return next();
      }),
      under: MODERN,
      says: /got a result/,
    },
  },
});
