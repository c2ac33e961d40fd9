import { editEvent } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { editMessageEvent } from "../../support/streams.js";

export default cases({
  legal: {
    "the type spelled out": { plant: editEvent((text) => `event: message\n${text}`) },
    "a copy in an event of another type": {
      plant: editMessageEvent((text, { data }) => `event: debug\ndata: ${data}\n\n${text}`),
    },
  },
  fails: {
    "a type of its own": { plant: editMessageEvent((text) => `event: response\n${text}`), says: /type "response"/ },
  },
});
