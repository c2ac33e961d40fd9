import { ERROR, describeReply } from "../../harness/expect.js";
import { quote } from "../../harness/json.js";
import { Skip } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { MODERN } from "../../schemas/revisions.js";
import { NO_DEMAND } from "../shared/retries.js";

export default probe({
  id: "input/retry-accepted",
  title: "A retry with the input that was asked for, even a declined form, is handled",
  fix: "Read inputResponses and requestState on the retry, and treat a decline or cancel as an ordinary outcome.",
  needs: { capability: "tools", call: true },
  clauses: [{ ...MODERN, level: "MUST", at: "client/elicitation#error-handling" }],
  async check({ client, fail }) {
    const retried = client.calls.filter(({ replies }) => replies.length > 1);
    if (retried.length === 0) throw new Skip(NO_DEMAND);
    // A server may well end the call with an error after a decline. These say that it did not understand the retry.
    const notUnderstood: unknown[] = [ERROR.parse, ERROR.invalidRequest, ERROR.methodNotFound];
    for (const { call, last } of retried) {
      const crashed = /TypeError|KeyError|AttributeError|NullPointer|undefined|nil pointer|request.?state/i.test(
        last.error?.message ?? "",
      );
      if (!crashed && !notUnderstood.includes(last.error?.code)) continue;
      const subject = `tool ${quote(call.name, 200)}`;
      fail(
        subject,
        `The retry of ${subject}, with its own requestState and the input it asked for, got ${describeReply(last)}.`,
        last,
      );
    }
  },
});
