import { describeReply, ERROR } from "../../harness/expect.js";
import { quote } from "../../harness/json.js";
import { Failure } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { LEGACY } from "../../schemas/revisions.js";
import { setEachLevel } from "../shared/logs.js";
import { isUnrouted } from "../shared/served.js";

export default probe({
  id: "logging/set-level-served",
  title: "A server that declares logging serves logging/setLevel",
  fix: "Add a handler for logging/setLevel that takes all eight levels, or stop declaring logging.",
  needs: { capability: "logging", turn: "ordered" },
  clauses: [{ ...LEGACY, level: "COMPAT", at: "server/utilities/logging#setting-log-level" }],
  async check({ client }) {
    const replies = await setEachLevel(client);
    const reply = replies.findLast((each) => isUnrouted(each) || each.error?.code === ERROR.invalidParams);
    if (!reply) return;
    const level = quote(reply.request.params.level);
    throw new Failure(`logging is declared, but logging/setLevel to ${level} got ${describeReply(reply)}.`, reply);
  },
});
