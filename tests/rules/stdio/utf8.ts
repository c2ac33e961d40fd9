import { editOutput, onInput } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

export default cases({
  legal: {
    "escapes for all that is not ASCII": { plant: editOutput((line) => line.replace(/[\u0080-\uffff]/g, escape)) },
  },
  fails: {
    "output in a code page": {
      plant: editOutput((line) => Buffer.from(line.replace(/[\u0100-\uffff]/g, "?"), "latin1")),
      says: /not valid UTF-8/,
    },
    "input read in a code page": {
      plant: onInput((line, _peer, next) => next(Buffer.from(line).toString("latin1"))),
      says: /came back as "utf8-Ã©/,
    },
    "question marks for what is not ASCII": {
      plant: editOutput((line) => line.replace(/[\u0080-\uffff]/g, "?")),
      says: /came back as "utf8-\?+"/,
    },
  },
});
