import { cases } from "../../support/cases.js";
import { editMessageEvent } from "../../support/streams.js";

export default cases({
  legal: { "a last comment with no blank line": { plant: editMessageEvent((text) => `${text}: bye`.concat("\n")) } },
  fails: {
    "JSON with no field name": {
      plant: editMessageEvent((text, _event, { json }) =>
        json?.method === "prompts/get" ? text.replace("data: ", "") : text,
      ),
      says: /does not begin with "data:"/,
    },
    "no blank line after the response": {
      plant: editMessageEvent((text, _event, { json }) => (json?.method === "prompts/get" ? text.slice(0, -1) : text)),
      says: /no blank line/,
    },
  },
});
