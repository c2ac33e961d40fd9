import { editSum } from "../../reference/calls.js";
import { cases } from "../../support/cases.js";

const text = (text) => ({ type: "text", text });
const says = /tool "add", no text block holds the JSON/;

export default cases({
  legal: {
    "indented, after prose": {
      plant: editSum(
        (result) => (result.content = [text("The sum:"), text(JSON.stringify(result.structuredContent, null, 2))]),
      ),
    },
  },
  fails: {
    "no blocks": { plant: editSum((result) => (result.content = [])), says },
    "other JSON": { plant: editSum((result) => (result.content = [text('{"sum":-1}')])), says },
  },
});
