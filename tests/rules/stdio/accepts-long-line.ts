import { onInput } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const LIMIT = 64 * 1024;

export default cases({
  legal: {
    "a refusal that names the request": {
      plant: onInput((line, peer, next) => {
        if (line.length <= LIMIT) return next();
        peer.send({ jsonrpc: "2.0", id: JSON.parse(line).id, error: { code: -32600, message: "Too large" } });
      }),
    },
  },
  fails: {
    "an exit": {
      plant: onInput((line, peer, next) => (line.length > LIMIT ? peer.exit(1) : next())),
      says: /100 KB.*exited/,
    },
    "a dropped line": { plant: onInput((line, _peer, next) => line.length > LIMIT || next()), says: /no response/ },
    "a cut line": {
      plant: onInput((line, _peer, next) => next(line.slice(0, LIMIT))),
      says: /refused it with error -32700/,
    },
  },
});
