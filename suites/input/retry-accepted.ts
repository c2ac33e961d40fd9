import { answered, describeReply, ERROR, probe, quote, Skip, type Reply } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { cancelledForms } from "../traffic/other-clients.js";
import { declines, NO_DEMAND } from "./support/retries.js";

const NAMES_RETRY_FIELD = /request.?state|input.?responses/i;
const STOCK_REFUSAL = /^(?:parse error|invalid request|method not found)\W*$/i;
/** How the common runtimes report the use of a value that is not there. */
const ABSENT_VALUE = /KeyError|NoneType|NullPointer|NullReference|nil pointer|(?:of|is) (?:undefined|null)\b/;

export default probe({
  id: "input/retry-accepted",
  title: "A retry with the input that was asked for, even a declined form, is handled",
  fix: "Read inputResponses and requestState on the retry, and treat a decline or cancel as an ordinary outcome.",
  needs: { capability: "tools", call: true },
  uses: { cancelledForms },
  clauses: [{ ...MODERN, level: "MUST", at: "client/elicitation#error-handling" }],
  check({ fail, calls, cancelledForms: cancelled }) {
    const retried = [...calls, ...cancelled].filter(({ replies }) => replies.length > 1);
    if (retried.length === 0) throw new Skip(NO_DEMAND);
    for (const { call, last } of retried) {
      if (!mishandled(last)) continue;
      const subject = `tool ${quote(call.name, 200)}`;
      fail(
        answered(subject, last),
        `The retry of ${subject}, with its own requestState and the input it asked for, got ${describeReply(last)}.`,
        last,
      );
    }
  },
});

/** A call may end in any error, after a decline or for reasons of its own. Only some show trouble with the retry. */
function mishandled({ request, error }: Reply): boolean {
  if (!error) return false;
  if (error.code === ERROR.parse || STOCK_REFUSAL.test(error.message)) return true;
  const declined = declines(request.params) || declines(request.params, "cancel");
  if (declined && ABSENT_VALUE.test(error.message)) return true;
  return NAMES_RETRY_FIELD.test(error.message) && !/declin|cancel|expired/i.test(error.message);
}
