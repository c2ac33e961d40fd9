import { allTraffic, monitor, narrowed } from "../../harness/api.js";
import { inOrder, utilityClauses, watchProgress } from "../shared/progress.js";
import { callsAtOnce } from "../calls/support/variations.js";

export default monitor({
  id: "progress/increases",
  title: "Progress increases with each notification",
  fix: "Count up across all phases of the work, and send nothing while the value stays the same.",
  idle: "no request got progress twice",
  uses: { allTraffic, callsAtOnce },
  clauses: utilityClauses("MUST", "progress#progress-flow"),
  watch: ({ pass, fail }) =>
    watchProgress((message, { subject, previous, end }) => {
      const [before, now] = [previous?.params.progress, message.params.progress];
      // What comes after the end is for progress/stops.
      if (end && inOrder(end, message)) return;
      if (!previous || !inOrder(previous, message) || typeof before !== "number" || typeof now !== "number") return;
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
