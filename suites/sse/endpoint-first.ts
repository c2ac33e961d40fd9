import { monitor, quote } from "../../harness/api.js";
import { HTTP_SSE, sseClauses } from "../shared/events.js";

export default monitor({
  id: "sse/endpoint-first",
  title: "The stream begins with the endpoint event",
  fix: "Send the `endpoint` event before any other. Comment lines may come earlier.",
  needs: { transports: HTTP_SSE },
  uses: {},
  clauses: sseClauses("COMPAT"),
  watch: ({ pass, fail }) => ({
    exchange(stream) {
      const first = stream.purpose === "listen" && stream.events.find(({ data }) => data.trim() !== "");
      if (!first) return;
      if (first.type === "endpoint") pass();
      else
        fail(
          "",
          `The stream begins with an event of type ${quote(first.type)}, and clients that detect the transport expect "endpoint".`,
          stream,
        );
    },
  }),
});
