import { NO_SUCH_NAME } from "../../harness/expect.js";
import { probe } from "../../harness/rule.js";
import { MODERN } from "../../schemas/revisions.js";
import { isFailure, retryWith } from "../shared/retries.js";

export default probe({
  id: "input/extra-ignored",
  title: "Input responses that were not asked for are ignored",
  fix: "Read only the keys of inputResponses that the call needs.",
  needs: { capability: "tools", call: true },
  clauses: [{ ...MODERN, level: "SHOULD", at: "basic/patterns/mrtr#error-handling" }],
  async check({ client, fail }) {
    const { subject, reply, usual } = await retryWith(client, (responses) => ({
      ...responses,
      [NO_SUCH_NAME]: { action: "decline" },
    }));
    if (isFailure(reply) && !isFailure(usual))
      fail(subject, `With one input response too many, the retry of ${subject} failed.`, reply);
  },
});
