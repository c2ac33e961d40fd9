import { editMessage, NO_REPLY, onRequest, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const editId = (edit: (id: string | number) => unknown) =>
  editMessage((message, _peer, request) =>
    request && "id" in message ? { ...message, id: edit(request.id) } : undefined,
  );

export default cases({
  fails: {
    "falsy ids taken for notifications": {
      plant: onRequest("*", ({ id }, _peer, next) => (id ? next() : NO_REPLY)),
      says: /an empty string id, the server sent no response.*1 more/,
    },
    "a crash on strings": {
      plant: onRequest("*", ({ id }, peer, next) => (typeof id === "string" ? peer.exit(1) : next())),
      says: /with a string id, the server exited/,
    },
    "negative ids refused": {
      plant: onRequest("*", ({ id }, _peer, next) => (Number(id) < 0 ? Promise.reject(rpcError(-32600)) : next())),
      says: /a negative id.*error -32600/,
    },
    "ids cut to 32 bits": {
      plant: editId((id) => (typeof id === "number" ? id | 0 : id)),
      says: /beyond 32 bits.*the id 900003/,
    },
    "long ids cut short": {
      plant: editId((id) => (typeof id === "string" ? id.slice(0, 64) : id)),
      says: /a long string id/,
    },
    "null for the id 0": { plant: editId((id) => (id === 0 ? null : id)), says: /the id 0.*the id null/ },
  },
});
