import { cut, monitor, narrowed } from "../../harness/api.js";
import { failedAsks, otherChoices } from "../calls/support/variations.js";
import { argumentsIn, toolIn } from "../shared/trials.js";
import { cancelledForms } from "../traffic/other-clients.js";

export default monitor({
  id: "defects/exception",
  title: "A tool handles the arguments that its schema accepts",
  fix: "Handle this case in the tool, or narrow its inputSchema. To refuse a call, say why in your own words.",
  needs: { capability: "tools", call: true },
  uses: { cancelledForms, failedAsks, otherChoices },
  idle: "no call was answered",
  clauses: [{ level: "DEFECT", at: "server/tools#error-handling" }],
  watch: ({ pass, fail }) => ({
    trial(trial) {
      const { exception, exhibits, harm, isValid, loss, step } = trial;
      if (harm || !isValid) return;
      const subject = toolIn(trial);
      if (exception) {
        const what = exception.kind === "invalid result" ? "gave a result that could not be sent" : "threw";
        const said = cut(exception.said.replaceAll(/\s+/g, " "), 240);
        fail(
          narrowed(subject, exception.kind),
          `The ${subject} ${what} on ${argumentsIn(trial)}: ${said}`,
          ...exhibits,
        );
      } else if (step.generated && !loss?.excuse && loss?.exchange?.status === 500) {
        fail(
          narrowed(subject, "HTTP 500"),
          `The ${subject} got HTTP 500 and no response on ${argumentsIn(trial)}.`,
          ...exhibits,
        );
      } else if (!loss) pass();
    },
  }),
});
