import { dig, monitor } from "../../harness/api.js";
import { completedBy, completions, isCompletion, NOTHING_TO_COMPLETE } from "../traffic/completions.js";

const MOST_VALUES = 100;

export default monitor({
  id: "completion/max-values",
  title: "A completion has at most 100 values",
  fix: "Send the best 100 values, and set hasMore to true.",
  needs: { read: true },
  idle: NOTHING_TO_COMPLETE,
  uses: { completions },
  clauses: [{ level: "MUST", at: "server/utilities/completion#completion-results", basis: "schema" }],
  watch: (context) => ({
    result(reply) {
      const values = dig(reply.result, "completion", "values");
      if (!isCompletion(context, reply) || !Array.isArray(values)) return;
      context.pass();
      if (values.length <= MOST_VALUES) return;
      const subject = completedBy(reply);
      context.fail(subject, `Completing ${subject} gave ${values.length} values; the limit is ${MOST_VALUES}.`, reply);
    },
  }),
});
