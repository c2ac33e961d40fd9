import { cases } from "../../support/cases.js";
import { editMessageEvent } from "../../support/streams.js";

export default cases({
  legal: {
    "no event type, CRLF and pings of their own type": {
      plant: editMessageEvent((_text, { data }) => `event: ping\r\ndata: 1\r\n\r\ndata: ${data}\r\n\r\n`),
    },
  },
  fails: {
    "text as data": { plant: editMessageEvent((text) => `data: alive\n\n${text}`), says: /holds "alive"/ },
    "another event type": {
      plant: editMessageEvent((text, { data }) =>
        data.includes('"messages"') ? text.replace("event: message", "event: result") : text,
      ),
      says: /type "result"/,
    },
    "JSON with no field name": {
      plant: editMessageEvent((text, { data }) => (data.includes('"messages"') ? `${data}\n\n` : text)),
      says: /does not begin with "data:"/,
    },
  },
});
