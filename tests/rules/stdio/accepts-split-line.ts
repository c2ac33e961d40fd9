import { editChunk } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  fails: {
    "each read taken for whole lines": {
      plant: editChunk((chunk) => `${chunk.replace(/\n$/, "")}\n`),
      says: /two writes.*refused it/,
    },
    "the rest of a read thrown away": {
      plant: editChunk((chunk) => chunk.slice(0, chunk.lastIndexOf("\n") + 1)),
      says: /two writes/,
    },
  },
});
