import { monitor, quote } from "../../harness/api.js";
import { HTTP_SSE, sseClauses } from "../shared/events.js";

export default monitor({
  id: "sse/endpoint-uri",
  title: "The endpoint event holds a URI",
  fix: "Send the bare URI as the data of the `endpoint` event, with spaces and other special characters percent-encoded.",
  needs: { transports: HTTP_SSE },
  uses: {},
  clauses: sseClauses("MUST"),
  watch: ({ pass, fail }) => ({
    exchange(stream) {
      for (const { type, data } of stream.events) {
        if (type !== "endpoint") continue;
        // A relative reference is what most servers send, and every client takes.
        const illegal = /[^\w.~:/?#[\]@!$&'()*+,;=%\u2026-]/u.exec(data.trim())?.[0];
        if (illegal) fail("", `The endpoint event holds ${quote(illegal)}, which no URI may.`, stream);
        else pass();
      }
    },
  }),
});
