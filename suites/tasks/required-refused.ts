import { answered, describeReply, ERROR, probe, Skip, subjectOf } from "../../harness/api.js";
import { core, TASK_CALLS } from "./support/tasks.js";

export default probe({
  id: "tasks/required-refused",
  title: "A tool that requires a task refuses a plain call",
  fix: "When taskSupport is required and the call has no task, answer with error -32601.",

  needs: { capability: TASK_CALLS, call: true },
  clauses: [core("MUST", "tool-level-negotiation")],
  check({ fail, calls }) {
    const required = calls.filter(({ call }) => call.taskSupport === "required");
    if (required.length === 0) throw new Skip("no called tool requires a task");
    for (const { call, last } of required) {
      // The page gives one code for tools and another for requests in general.
      if (last.error?.code === ERROR.methodNotFound || last.error?.code === ERROR.invalidRequest) continue;
      // The arguments may have been refused first.
      const refusal =
        last.error?.code === ERROR.invalidParams ? last.error : last.result?.isError && last.result.content;
      if (refusal && !/task/i.test(JSON.stringify(refusal))) throw new Skip("the tool refused its arguments");
      const subject = subjectOf("tools", call.tool);
      fail(
        answered(subject, last),
        `Calling ${subject} without the task that it requires got ${describeReply(last)} instead of error -32601.`,
        last,
      );
    }
  },
});
