import { allTraffic, monitor } from "../../harness/api.js";
import { framingClauses } from "./support/stdio.js";

export default monitor({
  id: "stdio/one-per-line",
  title: "Each message is one line, ended by a newline",
  fix: "Serialise without indentation, and write each message and its newline in one go.",
  needs: { transports: ["stdio"] },
  uses: { allTraffic },
  clauses: framingClauses("MUST"),
  watch({ pass, fail }) {
    let usesHeaders = false;
    return {
      frame(frame) {
        // That framing has no newlines to miss, and stdio/clean-stdout names it.
        usesHeaders ||= /^content-length:/i.test(frame.text);
        if (usesHeaders || frame.defects.includes("not-a-message")) return;
        pass();
        if (frame.defects.includes("embedded-newline"))
          fail("embedded newline", "The server spread one message over several lines.", frame);
        if (!frame.defects.includes("missing-newline")) return;
        if (frame.value === undefined) fail("missing newline", "The server's last message had no newline after it.");
        else
          fail("missing newline", "The server wrote a message with no newline between it and the one before.", frame);
      },
    };
  },
});
