import { editHead, onHttp, onReady, speaks } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const accepts = (status: number, body = "") =>
  editHead((head) => head.status === 202 && Object.assign(head, { status, body }));

export default cases({
  legal: {
    "an error status": {
      plant: editHead((head, { json }) => json?.method === "notifications/cancelled" && (head.status = 400)),
    },
  },
  fails: {
    "200": { plant: accepts(200), says: /HTTP 200 instead of 202/ },
    "204": { plant: accepts(204), says: /HTTP 204 instead of 202/ },
    "a body": { plant: accepts(202, "Accepted"), says: /HTTP 202 with a body/ },
    "a JSON-RPC response": { plant: accepts(200, '{"jsonrpc":"2.0","id":null,"result":{}}'), says: /with a body/ },
    "no answer": {
      plant: onHttp(({ json }, next) => json?.params?.requestId === 900_406 || next()),
      settings: { spec: ["2025-11-25"] },
      under: ["2025-11-25"],
      says: /no HTTP response/,
    },
    "200 for a response": {
      plant: [
        speaks("2025-06-18"),
        onReady((peer) => peer.send({ jsonrpc: "2.0", id: "own", method: "ping" })),
        editHead((head, { json }) => json?.result && head.status === 202 && (head.status = 200)),
      ],
      under: ["2025-06-18"],
      says: /client's response got HTTP 200/,
    },
    "a refusal under 200": {
      plant: accepts(200, '{"jsonrpc":"2.0","id":null,"error":{"code":-32600,"message":"No"}}'),
      says: /with a body/,
    },
  },
});
