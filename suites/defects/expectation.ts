import { describeReply, monitor, narrowed } from "../../harness/api.js";
import { argumentsIn, toolIn } from "../shared/trials.js";
import { expectedUnder, missesOf } from "./support/match.js";

const MISSES_SHOWN = 5;

export default monitor({
  id: "defects/expectation",
  title: "A call gives what the config expects of it",
  fix: "Correct the tool, or the expect of this call in the config.",
  needs: { capability: "tools", call: true },
  uses: {},
  idle: "no call has an expectation that this revision can meet",
  clauses: [{ level: "DEFECT", at: "server/tools#tool-result" }],
  watch: ({ revision, pass, fail }) => ({
    trial(trial) {
      const { step, answered, exhibits } = trial;
      const expected = expectedUnder(revision, step.expect ?? {});
      if (!answered || step.fault || Object.keys(expected).length === 0) return;
      const { last } = answered;
      const misses = last.result ? missesOf(expected, last.result) : [`expected a result, got ${describeReply(last)}`];
      if (misses.length === 0) return pass();
      const more = misses.length > MISSES_SHOWN ? `; and ${misses.length - MISSES_SHOWN} more` : "";
      const diff = misses.slice(0, MISSES_SHOWN).join("; ") + more;
      const subject = toolIn(trial);
      fail(
        narrowed(subject, `call ${step.turn}`),
        `The ${subject} missed its expectation on ${argumentsIn(trial)}: ${diff}.`,
        ...exhibits,
      );
    },
  }),
});
