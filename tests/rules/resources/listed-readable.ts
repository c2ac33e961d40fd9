import { editResult, onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const ghost = (uri, listed = (_peer) => true) =>
  editResult("resources/list", (result, _request, peer) => {
    if (!result.nextCursor && listed(peer)) result.resources.push({ uri, name: "ghost" });
  });
const GONE = "reference://files/gone";

export default cases({
  legal: {
    "a web resource that the client fetches": { plant: ghost("https://example.com/a") },
    "one that went after it was listed": {
      plant: [
        ghost(GONE, (peer) => !peer.state.gone),
        onRequest("resources/read", ({ params }, peer, next) => {
          peer.state.gone ||= params?.uri === GONE;
          return next();
        }),
      ],
    },
  },
  fails: {
    "listed but unknown": { plant: ghost(GONE), says: /files\/gone" is listed, but reading it got error -32602/ },
  },
});
