import { onHttp, servesHttp } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const answers = (status: number, body: unknown = "") =>
  onHttp((exchange, next) => (exchange.method === "GET" ? exchange.reply(status, body) : next()));

export default cases({
  legal: {
    "405": { plant: servesHttp({ listens: false }) },
    "a head that is not flushed": {
      unjudged: "no response to the GET had begun",
      plant: onHttp(({ method }, next) => method === "GET" || next()),
    },
  },
  fails: {
    "a status page": { plant: answers(200, { status: "ok" }), says: /HTTP 200 \(application\/json\)/ },
    "no route": { plant: answers(404), says: /HTTP 404/ },
    "400": { plant: answers(400), says: /HTTP 400/ },
  },
});
