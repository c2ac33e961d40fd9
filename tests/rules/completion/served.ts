import { configure, onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { refuse, unrouted, without } from "../../support/features.js";

export default cases({
  legal: {
    "neither declared nor served": { unjudged: "completions is not declared", plant: without("completions") },
    "for prompts only": {
      plant: onRequest("completion/complete", ({ params }, _peer, next) =>
        params?.ref?.type === "ref/resource" ? refuse(-32601)() : next(),
      ),
    },
  },
  fails: {
    "no handler": { plant: unrouted("completion/complete"), says: /got error -32601/ },
    "no handler, and nothing to complete": {
      plant: [
        unrouted("completion/complete"),
        configure((server) => Object.assign(server, { prompts: [], resourceTemplates: [] })),
      ],
      says: /got error -32601/,
    },
  },
});
