import { answered, describeReply, probe } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { retriesWith } from "./support/retries.js";

export default probe({
  id: "input/missing-asked-again",
  title: "Input that a retry lacks is asked for again",
  fix: "Answer with input_required again, not with an error.",
  needs: { capability: "tools", call: true },
  clauses: [{ ...MODERN, level: "SHOULD", at: "basic/patterns/mrtr#error-handling" }],
  async check(context) {
    const retries = retriesWith(context, () => ({}));
    for await (const { subject, reply, usual } of retries)
      if (reply.error && !usual.error)
        context.fail(
          answered(subject, reply),
          `Without its input responses, the retry of ${subject} got ${describeReply(reply)} instead of a new demand.`,
          reply,
        );
  },
});
