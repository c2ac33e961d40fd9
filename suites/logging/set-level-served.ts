import { describeReply, ERROR, Failure, probe, quote } from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";
import { logRequests } from "./support/logs.js";
import { isUnrouted } from "../shared/served.js";

export default probe({
  id: "logging/set-level-served",
  title: "A server that declares logging serves logging/setLevel",
  fix: "Add a handler for logging/setLevel that takes all eight levels, or stop declaring logging.",
  needs: { capability: "logging" },
  uses: { replies: logRequests },
  clauses: [{ ...LEGACY, level: "COMPAT", at: "server/utilities/logging#setting-log-level" }],
  check({ replies }) {
    const reply = replies.findLast((each) => isUnrouted(each) || each.error?.code === ERROR.invalidParams);
    if (!reply) return;
    const level = quote(reply.request.params.level);
    throw new Failure(`logging is declared, but logging/setLevel to ${level} got ${describeReply(reply)}.`, reply);
  },
});
