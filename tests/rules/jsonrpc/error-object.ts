import { objectOr, type JsonObject } from "../../../harness/basics/json.js";
import { editMessage } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

/** Leaves the errors of the opening alone, which tell the checker what the server speaks. */
const editError = (edit: (error: JsonObject) => unknown) =>
  editMessage((message, _peer, request) =>
    message.error && request?.method.includes("nonexistent")
      ? { ...message, error: edit(objectOr(message.error)) }
      : undefined,
  );

export default cases({
  legal: {
    "an empty message, null data and an extra field": {
      plant: editError(({ code }) => ({ code, message: "", data: null, at: 1 })),
    },
  },
  fails: {
    "a code in a string": {
      plant: editError((error) => ({ ...error, code: "-32601" })),
      says: /"-32601" for its error code/,
    },
    "a fractional code": { plant: editError((error) => ({ ...error, code: 1.5 })), says: /1.5 for its error code/ },
    "no code": { plant: editError(({ message }) => ({ message })), says: /without a code/ },
    "no message": { plant: editError(({ code }) => ({ code })), says: /without a message/ },
    "a null message": { plant: editError(({ code }) => ({ code, message: null })), says: /null for its error message/ },
    "a bare string": { plant: editError(() => "failed"), says: /"failed" for its error, not an object/ },
  },
});
