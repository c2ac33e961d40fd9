import { narrowed, quote, type Clause, type Listeners, type MonitorContext } from "../../harness/api.js";
import { garblesNonAsciiId, idTrial, NON_ASCII_ID } from "../traffic/ids.js";

/** An id is the one text that every server has to give back unchanged. */
export const nonAsciiId = idTrial(NON_ASCII_ID);

export function watchEncoding({ pass, fail }: MonitorContext<Clause>): Listeners {
  let asked = false;
  return {
    clientMessage: ({ body }) => void (asked ||= body.id === NON_ASCII_ID),
    frame(frame) {
      if (frame.defects.includes("invalid-utf8"))
        fail(narrowed("", "invalid bytes"), "The server wrote a message whose bytes are not valid UTF-8.", frame);
      else if (frame.value !== undefined) pass();
    },
    message(message) {
      if (
        asked &&
        !message.frame.defects.includes("invalid-utf8") &&
        message.kind === "stray" &&
        garblesNonAsciiId(message)
      )
        fail(
          narrowed("", "a changed id"),
          `The id ${quote(NON_ASCII_ID)} came back as ${quote(message.body.id)}.`,
          message,
        );
    },
  };
}
