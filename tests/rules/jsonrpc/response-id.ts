import { editMessage, onReady } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const editId = (edit: (id: unknown) => unknown) =>
  editMessage((message) => ("method" in message ? undefined : { ...message, id: edit(message.id) }));

export default cases({
  legal: {
    "no id for unreadable input": { plant: editId((id) => id ?? undefined) },
    "a null id for unreadable input": { plant: editId((id) => id ?? null) },
  },
  fails: {
    "digits turned into a number on one method": {
      plant: editMessage((message, _peer, request) =>
        request?.method === "resources/read" && "id" in message ? { ...message, id: Number(message.id) } : undefined,
      ),
      says: /"\d+" came back as \d+/,
    },
    "digits turned into a number": {
      plant: editId((id) => (id === "900001" ? 900_001 : id)),
      says: /"900001" came back as 900001/,
    },
    "numbers turned into strings": {
      plant: editId((id) => (typeof id === "number" ? String(id) : id)),
      says: /came back as "\d+"/,
    },
    "a second response": {
      plant: editMessage((message, peer, request) => {
        if (request?.method === "prompts/list" && "id" in message) peer.writeStdout(`${JSON.stringify(message)}\n`);
      }),
      says: /prompts\/list request got a second response/,
    },
    "a response that nobody asked for": {
      plant: onReady((peer) => peer.send({ jsonrpc: "2.0", id: "ghost", result: {} })),
      says: /"ghost", which no open request has/,
    },
    "a null id on an error": {
      plant: editMessage((message, _peer, request) =>
        request?.method.endsWith("/method") ? { ...message, id: null } : undefined,
      ),
      says: /a null id/,
    },
  },
});
