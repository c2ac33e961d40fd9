import { quote } from "../../harness/json.js";
import { monitor } from "../../harness/rule.js";
import { LEGACY, MODERN } from "../../schemas/revisions.js";
import { garblesNonAsciiId, NON_ASCII_ID, tryId } from "../shared/ids.js";

export default monitor({
  id: "stdio/utf8",
  title: "Messages are read and written as UTF-8",
  fix: "Set the encoding of both stdin and stdout to UTF-8, instead of relying on the platform's default.",
  needs: { transports: ["stdio"], turn: "harmful" },
  clauses: [
    // This revision names no encoding, but bytes in a code page are no JSON, and so no valid message.
    { until: "2024-11-05", level: "MUST", at: "basic/transports#stdio" },
    { since: "2025-03-26", ...LEGACY, level: "MUST", at: "basic/transports" },
    { ...MODERN, level: "MUST", at: "basic/transports/index#messages" },
  ],
  // An id is the one text that every server has to give back unchanged.
  provoke: async (client) => void (await tryId(client, NON_ASCII_ID)),
  watch({ pass, fail }) {
    let asked = false;
    return {
      clientMessage: ({ body }) => void (asked ||= body.id === NON_ASCII_ID),
      frame(frame) {
        if (frame.defects.includes("invalid-utf8"))
          fail("", "The server wrote a message whose bytes are not valid UTF-8.", frame);
        else if (frame.value !== undefined) pass();
      },
      message(message) {
        if (asked && message.kind === "stray" && garblesNonAsciiId(message))
          fail("", `The id ${quote(NON_ASCII_ID)} came back as ${quote(message.body.id)}.`, message);
      },
    };
  },
});
