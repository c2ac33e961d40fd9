import { allTraffic, monitor, quote } from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { STREAMABLE } from "../shared/http.js";
import { cancelledTask } from "./support/more-tasks.js";
import { core, extension, watchTasks } from "./support/tasks.js";

/** Closer than this, the numbers between two ids can all be tried. */
const NEAR = 1_000_000;

export default monitor({
  id: "tasks/unguessable-ids",
  title: "One task's id does not give away the next",
  fix: "Make each id from a secure random source, such as a version 4 UUID. Whoever has an id can read the task's result.",
  // On stdio there is no other client to guess it.
  needs: { transports: STREAMABLE },
  idle: "fewer than two tasks were created without credentials",
  uses: { allTraffic, cancelledTask },
  clauses: [core("MUST", "task-isolation-and-access-control"), extension("MUST", "security-considerations")],
  watch({ revision, credentials, pass, fail }) {
    // In 2025-11-25 a server may bind tasks to the caller instead.
    if (eraOf(revision) === "legacy" && credentials.length > 0) return {};
    let earlier: string | undefined;
    return watchTasks(revision, ({ taskId }, reply, isNew) => {
      if (!isNew || taskId === undefined || taskId === earlier) return;
      if (earlier && areNeighbours(earlier, taskId))
        fail("", `The task after ${quote(earlier)} got the id ${quote(taskId)}.`, reply);
      else if (earlier) pass();
      earlier = taskId;
    });
  },
});

/** Whether they differ only in numbers that count up, as a counter or a clock does. */
function areNeighbours(a: string, b: string): boolean {
  if (a.replaceAll(/\d+/g, "0") !== b.replaceAll(/\d+/g, "0")) return false;
  const [before, after] = [a, b].map((id) => (id.match(/\d+/g) ?? []).map(BigInt));
  const steps = (before ?? []).map((number, index) => Math.abs(Number((after?.[index] ?? number) - number)) + 1);
  return steps.reduce((product, step) => product * step, 1) < NEAR;
}
