import { editEvent } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: { "an id alone": { plant: editEvent((text, { id, data }) => (data === "" ? `id: ${id}\n\n` : text)) } },
  fails: {
    "no priming": { plant: editEvent((text, { data }) => (data === "" ? "" : text)), says: /priming event/ },
    "priming without an id": {
      plant: editEvent((text, { data }) => (data === "" ? "data:\n\n" : text)),
      says: /priming event/,
    },
  },
});
