import { probe } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { isFailure, retriesWith } from "./support/retries.js";

export default probe({
  id: "input/responses-validated",
  title: "Input responses of the wrong form are not acted on",
  fix: "Check that inputResponses is a map of results, and answer with error -32602 or ask again.",
  needs: { capability: "tools", call: true },
  clauses: [{ ...MODERN, level: "SHOULD", at: "basic/patterns/mrtr#error-handling" }],
  async check(context) {
    const retries = retriesWith(
      context,
      (responses) => Object.fromEntries(Object.keys(responses).map((key) => [key, 42])),
      "numbers for input responses",
    );
    for await (const { subject, reply } of retries)
      if (!isFailure(reply) && reply.result?.resultType === "complete")
        context.fail(subject, `With the number 42 for each input response, the retry of ${subject} succeeded.`, reply);
  },
});
