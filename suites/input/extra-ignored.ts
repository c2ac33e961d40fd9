import { NO_SUCH_NAME, probe } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { isFailure, retriesWith } from "./support/retries.js";

export default probe({
  id: "input/extra-ignored",
  title: "Input responses that were not asked for are ignored",
  fix: "Read only the keys of inputResponses that the call needs.",
  needs: { capability: "tools", call: true },
  clauses: [{ ...MODERN, level: "SHOULD", at: "basic/patterns/mrtr#error-handling" }],
  async check(context) {
    const retries = retriesWith(context, (responses) => ({
      ...responses,
      [NO_SUCH_NAME]: { action: "decline" },
    }));
    for await (const { subject, reply, usual } of retries)
      if (isFailure(reply) && !isFailure(usual))
        context.fail(subject, `With one input response too many, the retry of ${subject} failed.`, reply);
  },
});
