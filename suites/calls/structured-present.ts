import { allTraffic, monitor } from "../../harness/api.js";
import { watchOutputs } from "../shared/tool-results.js";

export default monitor({
  id: "calls/structured-present",
  title: "A tool that has an outputSchema returns structuredContent",
  fix: "Return the value as structuredContent, set isError if the call failed, or drop the outputSchema.",
  needs: { capability: "tools", call: true },
  idle: "no tool with an outputSchema succeeded",
  uses: { allTraffic },
  clauses: [{ since: "2025-06-18", level: "MUST", at: "server/tools#output-schema" }],
  watch: ({ pass, fail }) =>
    watchOutputs(({ reply, subject, outputSchema }) => {
      if (!outputSchema) return;
      if (reply.result.structuredContent !== undefined) pass();
      else fail(subject, `The ${subject} has an outputSchema, but its result has no structuredContent.`, reply);
    }),
});
