import { allTraffic, monitor, narrowed, quote, Recent } from "../../harness/api.js";
import { canonical } from "../../schemas/json.js";
import { demandsIn } from "../shared/asks.js";
import { taskRuns } from "./support/task-runs.js";
import { extension, taskOf } from "./support/tasks.js";

interface Key {
  readonly request: string;
  /** `settled`: a poll after the answer no longer showed it. */
  state: "open" | "answered" | "settled";
}

export default monitor({
  id: "tasks/input-keys",
  title: "A task uses each key of inputRequests for one request only",
  fix: "Give each question of a task a key of its own, such as one with a running number, even when it is asked again.",
  idle: "no task asked for input",
  uses: { allTraffic, taskRuns },
  clauses: [extension("MUST", "task-update-requests")],
  watch({ revision, pass, fail }) {
    const tasks = new Recent<unknown, Map<string, Key>>();
    return {
      result(reply) {
        const { method, params } = reply.request;
        if (method !== "tasks/get" && method !== "tasks/update") return;
        const { inputRequests: shown = {} } = taskOf(revision, reply.result);
        const answered = Object.keys(params.inputResponses ?? {});
        const keys = tasks.get(params.taskId) ?? new Map<string, Key>();
        tasks.set(params.taskId, keys);
        for (const [name, key] of keys) {
          if (key.state === "open" && answered.includes(name)) key.state = "answered";
          else if (key.state === "answered" && method === "tasks/get" && !(name in shown)) key.state = "settled";
        }
        for (const { key: name, ...asked } of demandsIn(reply)) {
          pass();
          // A trace's context in `_meta` may differ from poll to poll.
          const request = canonical([asked.method, { ...asked.params, _meta: null }]);
          const key = keys.get(name) ?? { request, state: "open" };
          keys.set(name, key);
          if (key.request !== request)
            fail(narrowed("", "two requests"), `A task used the key ${quote(name)} for two different requests.`, reply);
          else if (key.state === "settled")
            fail(narrowed("", "asked again"), `A task used the key ${quote(name)} again after it was answered.`, reply);
        }
      },
    };
  },
});
