import { configure, finish, onRequest, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { isMadeUp, readsCursor } from "../../support/lists.js";

const onMadeUp = (method, answer) =>
  onRequest(method, (request, peer, next) => (isMadeUp(request.params?.cursor ?? "") ? answer(request, peer) : next()));

export default cases({
  legal: {
    "any text is a position among the names": {
      plant: onMadeUp("tools/list", (request, peer) => {
        const tools = [{ name: "echo", inputSchema: { type: "object" } }].filter(
          ({ name }) => name > request.params.cursor,
        );
        return finish({ tools }, request, peer);
      }),
    },
  },
  fails: {
    "starting over": {
      plant: readsCursor("resources/list", (cursor) => (isMadeUp(cursor) ? undefined : cursor)),
      says: /^resources\/list with a made-up cursor got a result/,
    },
    "a list that is never split": {
      plant: [configure((server) => (server.pageSize = 100)), readsCursor("prompts/list", () => undefined)],
      says: /^prompts\/list/,
    },
    "an empty page": {
      plant: onMadeUp("tools/list", (request, peer) => finish({ tools: [] }, request, peer)),
      says: /got a result/,
    },
    "another code": {
      plant: onMadeUp("resources/templates/list", () => Promise.reject(rpcError(-32603))),
      says: /templates\/list.*-32603/,
    },
  },
});
