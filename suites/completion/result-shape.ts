import { dig, monitor, NO_SUCH_NAME } from "../../harness/api.js";
import { formatPath } from "../../schemas/protocol.js";
import { COMPLETE, isCompletion, NOTHING_TO_COMPLETE, typedCompletions } from "../traffic/completions.js";
import { watchResultShape } from "../shared/shape.js";

export default monitor({
  id: "completion/result-shape",
  title: "Completion results fit the revision's schema",
  fix: "Answer with a completion object whose values is an array of strings. Leave total and hasMore out instead of sending null.",
  needs: { read: true },
  idle: NOTHING_TO_COMPLETE,
  uses: { typedCompletions },
  clauses: [{ level: "MUST", at: "server/utilities/completion#completeresult", basis: "schema" }],
  watch(context) {
    // The only fault that an array of values can have as a whole is its length, which is completion/max-values.
    const shape = watchResultShape(
      context,
      [COMPLETE],
      ({ path }, { result }) =>
        formatPath(path) === "completion.values" && Array.isArray(dig(result, "completion", "values")),
    );
    return {
      result(reply) {
        const { frame, params } = reply.request;
        const wantsError = frame.intent?.faulty || dig(params, "ref", "name") === NO_SUCH_NAME;
        return isCompletion(context, reply) && !wantsError ? shape.result?.(reply) : undefined;
      },
    };
  },
});
