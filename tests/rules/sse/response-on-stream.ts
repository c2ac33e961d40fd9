import { editHead, onHttp } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: {
    "an acknowledgement in the body": {
      plant: editHead((head, { json }) => {
        if (head.status === 202) head.body = JSON.stringify({ jsonrpc: "2.0", id: json?.id, result: "accepted" });
      }),
    },
  },
  fails: {
    "a response in the body alone": {
      plant: onHttp((exchange, next) =>
        exchange.url.pathname === "/messages" && exchange.json?.method === "ping" && exchange.json.id !== undefined
          ? exchange.reply(200, { jsonrpc: "2.0", id: exchange.json.id, result: {} })
          : next(),
      ),
      says: /ping came only in the body/,
    },
  },
});
