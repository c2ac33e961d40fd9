import { configure, editOutput } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: {
    "spaces around a message": { plant: editOutput((line) => ` ${line.trimEnd()} \n`) },
    "an escaped newline in a text": { plant: configure((server) => (server.instructions = "One\nTwo")) },
  },
  fails: {
    "indented JSON": {
      plant: editOutput((line) => `${JSON.stringify(JSON.parse(line), null, 2)}\n`),
      says: /several lines/,
    },
    "no newlines at all": { plant: editOutput((line) => line.trimEnd()), says: /no newline between/ },
    "a bare carriage return": { plant: editOutput((line) => line.replace(/\n$/, "\r")), says: /no newline between/ },
  },
});
