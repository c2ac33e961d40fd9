import { allTraffic, monitor, narrowed, paramsIn } from "../../harness/api.js";
import { inOrder, PROGRESS, utilityClauses, watchProgress } from "../shared/progress.js";
import { callsAtOnce } from "../calls/support/variations.js";

export default monitor({
  id: "progress/increases",
  title: "Progress increases with each notification",
  fix: "Count up across all phases of the work, and send nothing while the value stays the same.",
  idle: "no request got progress twice",
  uses: { allTraffic, callsAtOnce },
  clauses: utilityClauses("MUST", "progress#progress-flow"),
  watch: ({ protocol, pass, fail }) =>
    watchProgress((message, { subject, previous, end }) => {
      const [before, now] = [previous, message].map((one) => one && paramsIn(protocol, PROGRESS, one)?.progress);
      // What comes after the end is for progress/stops.
      if (end && inOrder(end, message)) return;
      if (!previous || !inOrder(previous, message) || before === undefined || now === undefined) return;
      if (now > before) return pass();
      const change = now === before ? `stayed at ${now}` : `fell from ${before} to ${now}`;
      fail(
        narrowed(subject, now === before ? "stayed" : "fell"),
        `The progress of ${subject} ${change}.`,
        previous,
        message,
      );
    }),
});
