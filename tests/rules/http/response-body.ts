import { servesHttp, speaks } from "../../reference/index.js";
import { editBody } from "../../reference/http/plants.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: servesHttp({ replies: "json" }) },
  legal: { "JSON over several lines": { plant: editBody((head) => (head.body = `\n ${String(head.body)}\r\n`)) } },
  fails: {
    "202": { plant: editBody((head) => Object.assign(head, { status: 202, body: "" })), says: /202.*empty body/ },
    "an empty 200": { plant: editBody((head) => (head.body = "")), says: /200.*empty body/ },
    "two objects": { plant: editBody((head) => (head.body = String(head.body).repeat(2))), says: /not one JSON/ },
    "a bare result": { plant: editBody((head) => (head.body = '{"tools":[]}')), says: /no JSON-RPC response/ },
    "an array": {
      plant: [speaks("2025-03-26"), ...editBody((head) => (head.body = `[${String(head.body)}]`))],
      under: ["2025-03-26"],
      says: /an array/,
    },
  },
});
