import { editEvent } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { editMessageEvent } from "../../support/streams.js";

export default cases({
  legal: {
    "comments, unknown fields and events of other types": {
      plant: editMessageEvent((text) => `: hello\n\nevent: ping\ndata: alive\n\nx-trace: 1\n${text}`),
    },
    CRLF: { plant: editEvent((text) => text.replaceAll("\n", "\r\n")) },
    "a lone CR": { plant: editEvent((text) => text.replaceAll("\n", "\r")) },
    "data over several lines": { plant: editMessageEvent((text) => text.replace("data: {", "data:{\ndata: ")) },
  },
  fails: {
    "a closing marker": { plant: editMessageEvent((text) => `${text}data: [DONE]\n\n`), says: /holds "\[DONE\]"/ },
    "a status object": {
      plant: editMessageEvent((text) => `data: {"status":"ok"}\n\n${text}`),
      says: /status.*not a JSON-RPC/,
    },
    "a response encoded twice": {
      plant: editMessageEvent((text, { data }, { json }) =>
        json?.method === "prompts/get" ? text.replace(data, () => JSON.stringify(data)) : text,
      ),
      says: /not a JSON-RPC/,
    },
  },
});
