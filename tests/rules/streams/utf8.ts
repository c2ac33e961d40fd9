import { editEvent, editHead, onHttp, servesHttp } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { legacyOnly } from "../../support/streams.js";

export default cases({
  fails: {
    "events in a code page": {
      plant: editEvent((text) => Buffer.from(text.replace(/[\u0100-\uffff]/g, "?"), "latin1")),
      says: /not valid UTF-8/,
    },
    "the same on HTTP+SSE": {
      plant: [legacyOnly, editEvent((text) => Buffer.from(text.replace(/[\u0100-\uffff]/g, "?"), "latin1"))],
      settings: { transport: "http+sse" },
      under: { until: "2025-11-25" },
      says: /not valid UTF-8/,
    },
    "a JSON body in a code page": {
      plant: [
        servesHttp({ replies: "json" }),
        editHead((head, { json }) => {
          if (json?.method === "prompts/list")
            head.body = Buffer.from(String(head.body).replace('"name":"', '"title":"é","name":"'), "latin1");
        }),
      ],
      says: /not valid UTF-8/,
    },
    "requests read in a code page": {
      plant: onHttp((exchange, next) => {
        if (exchange.json) exchange.json = JSON.parse(Buffer.from(exchange.body).toString("latin1"));
        return next();
      }),
      says: /came back as "utf8-Ã©/,
      also: { "headers/name-decoded": ["2026-07-28"] },
    },
  },
});
