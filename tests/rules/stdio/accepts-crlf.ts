import { onInput } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  fails: {
    "an exit": {
      plant: onInput((line, peer, next) => (line.endsWith("\r") ? peer.exit(1) : next())),
      says: /exited with code 1/,
    },
    "a hang": {
      plant: onInput((line, peer, next) => (line.endsWith("\r") ? peer.hang() : next())),
      says: /stopped answering/,
    },
    "a parse error": {
      plant: onInput((line, _peer, next) => next(line.replace("\r", "?"))),
      says: /refused it with error -32700/,
    },
  },
});
