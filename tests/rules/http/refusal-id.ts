import { editHead } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const refusesWith = (id) =>
  editHead(
    (head) => void (head.status === 400 && head.body && (head.body = JSON.stringify({ ...JSON.parse(head.body), id }))),
  );

export default cases({
  legal: {
    "a null id": { plant: refusesWith(null), settings: { spec: ["2025-11-25"] } },
    "a gateway's own error, with the id of its log entry": {
      plant: editHead((head) => {
        if (head.status === 400) head.body = JSON.stringify({ id: "log-7", error: { code: 400, message: "No" } });
      }),
      settings: { spec: ["2025-11-25"] },
    },
  },
  fails: { "a word in place of the id": { plant: refusesWith("server-error"), says: /has the id "server-error"/ } },
});
