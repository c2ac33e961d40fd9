import { editMessage } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  fails: {
    "none at all": { plant: editMessage((message) => void delete message.jsonrpc), says: /has no jsonrpc member/ },
    "a number": { plant: editMessage((message) => void (message.jsonrpc = 2)), says: /has 2 for jsonrpc/ },
    "another version on errors only": {
      plant: editMessage((message) => (message.error ? { ...message, jsonrpc: "1.0" } : undefined)),
      says: /"1.0"/,
    },
  },
});
