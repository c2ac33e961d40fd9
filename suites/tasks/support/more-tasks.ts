import {
  callTool,
  isReadOnly,
  NO_SUCH_NAME,
  settlesWithin,
  Skip,
  traffic,
  Unanswered,
  type CallOutcome,
  type Client,
  type JsonObject,
  type Message,
} from "../../../harness/api.js";
import { eraOf } from "../../../schemas/revisions.js";
import { isTerminal } from "../../shared/task-status.js";
import { pollToEnd, start, taskRuns, type Started, type TaskRun } from "./task-runs.js";
import { askAbout, createdIn, lifetimeOf, NO_TASKS, taskMethods, taskOf, withExtension } from "./tasks.js";

const ACKNOWLEDGED = "notifications/subscriptions/acknowledged";

/** The run that is the least costly to repeat. */
export function quickest(runs: readonly TaskRun[]): TaskRun {
  const [run] = runs.toSorted((a, b) => a.tookMs - b.tookMs);
  if (!run) throw new Skip(NO_TASKS);
  return run;
}

async function startAgain(client: Client, { call }: Started, ttl?: number): Promise<Started> {
  const { started } = await start(client, call, ttl);
  if (!started) throw new Skip("the tool did not become a task again");
  return started;
}

/** Starts one more task, cancels it at once, and looks again when its work would have ended. */
export const cancelledTask = traffic({
  name: "a cancelled task",
  needs: { call: true },
  uses: { tasks: taskRuns },
  async run({ client, tasks }) {
    if (!taskMethods(client).includes("tasks/cancel")) throw new Skip("the server does not declare tasks.cancel");
    // A slow task is the likeliest to be still running.
    const model = tasks.runs.toSorted((a, b) => b.tookMs - a.tookMs)[0];
    if (!model) throw new Skip(NO_TASKS);
    const started = await startAgain(client, model);
    const { taskId } = started;
    const answer = await askAbout(client, "tasks/cancel", taskId);
    const after = await askAbout(client, "tasks/get", taskId);
    if (after.task?.status !== "cancelled") return { ...started, answer, after, outcome: undefined };
    if (isTerminal(model.last.task?.status)) await settlesWithin(client.connection.ended, model.tookMs * 1.1);
    await askAbout(client, "tasks/get", taskId);
    if (eraOf(client.revision) === "modern") return { ...started, answer, after, outcome: undefined };
    if (client.declares("tasks.list")) await client.request("tasks/list", {});
    const outcome = await client.connection.replyTo(client.start("tasks/result", { taskId }));
    if (outcome instanceof Unanswered && (outcome.excuse || outcome.kind === "ended")) throw outcome;
    return { ...started, answer, after, outcome };
  },
});

/** Starts a read-only task once more with no `ttl`, which the server then has to choose and to name. */
export const bareTask = traffic({
  name: "a task without a ttl",
  needs: { call: true },
  uses: { tasks: taskRuns },
  async run({ client, tasks }) {
    const ended = tasks.runs.filter(({ call, outcome }) => outcome && isReadOnly(call));
    if (ended.length === 0) return;
    const { last } = await callTool(client, quickest(ended).call, { params: { task: {} } });
    const { taskId } = taskOf(client.revision, createdIn(last) ?? {});
    if (taskId === undefined) return;
    await askAbout(client, "tasks/get", taskId);
    // So that its work is over before the next step. How long that takes is not judged here.
    const request = client.start("tasks/result", { taskId });
    if ((await client.connection.replyTo(request)) instanceof Unanswered)
      client.notify("notifications/cancelled", { requestId: request.body.id, reason: "Timed out" });
  },
});

/** Under the extension: calls each tool that became a task again, without the declaration that it may have remembered. */
export const plainCalls = traffic({
  name: "calls without the tasks extension",
  needs: { call: true },
  uses: { tasks: taskRuns },
  async run({ client, tasks }) {
    const outcomes: CallOutcome[] = [];
    if (eraOf(client.revision) === "modern")
      for (const { call } of tasks.runs) outcomes.push(await callTool(client, call));
    return outcomes;
  },
});

/** Under the extension: starts one more task, and answers a question that it never asked. */
export const strayAnswer = traffic({
  name: "an answer that no task asked for",
  needs: { call: true },
  uses: { tasks: taskRuns },
  async run({ client, tasks }) {
    if (eraOf(client.revision) === "legacy") throw new Skip(NO_TASKS);
    const { subject, taskId } = await startAgain(client, quickest(tasks.runs));
    const reply = await askAbout(client, "tasks/update", taskId, {
      inputResponses: { [NO_SUCH_NAME]: { action: "decline" } },
    });
    const { task } = await askAbout(client, "tasks/get", taskId);
    const wasRunning = task !== undefined && !isTerminal(task.status);
    if (wasRunning) await askAbout(client, "tasks/cancel", taskId);
    return { subject, reply, wasRunning };
  },
});

/** How the server answers for a task whose ttl has passed, if it grants one that is short enough to wait for. */
export const expiredTask = traffic({
  name: "an expired task",
  needs: { call: true },
  uses: { tasks: taskRuns },
  async run({ client, tasks, settings: { timeoutMs } }) {
    const model = quickest(tasks.runs);
    // Long enough for the work to end first. A modern client cannot ask for a ttl.
    const wish = Math.ceil(model.tookMs * 1.5) + 300;
    const asks = eraOf(client.revision) === "legacy" && wish < timeoutMs;
    const started = asks ? await startAgain(client, model, wish) : model;
    const lifetime = lifetimeOf((await askAbout(client, "tasks/get", started.taskId)).task ?? model.first.task);
    const waitMs = started.at + lifetime * 1.2 - performance.now();
    if (waitMs > timeoutMs) throw new Skip("no task expires within --timeout");
    await settlesWithin(client.connection.ended, Math.max(waitMs, 0));
    return { ...started, reply: await askAbout(client, "tasks/get", started.taskId) };
  },
});

/** Under the extension: follows one more task on a subscription, and asks for the same without the extension. */
export const taskListens = traffic({
  name: "the notifications of a task",
  needs: { call: true },
  uses: { tasks: taskRuns },
  async run({ client, tasks, settings: { timeoutMs } }) {
    if (eraOf(client.revision) === "legacy") return undefined;
    const started = await startAgain(client, quickest(tasks.runs));
    const notifications = { taskIds: [started.taskId] };
    const undeclared = await listen(client, { notifications });
    await listen(client, { notifications, ...withExtension(client) }, () =>
      pollToEnd(client, started, performance.now() + timeoutMs),
    );
    return undeclared;
  },
});

/** Gives the acknowledgement or the refusal. */
async function listen(
  client: Client,
  params: JsonObject,
  meanwhile?: () => Promise<unknown>,
): Promise<Message | undefined> {
  const { connection } = client;
  const isOpening = (message: Message): boolean =>
    message.kind === "reply"
      ? message.request.method === "subscriptions/listen"
      : "method" in message && message.method === ACKNOWLEDGED;
  const opened = client.waitFor(isOpening, connection.graceMs);
  const request = client.start("subscriptions/listen", params);
  try {
    const opening = await opened;
    await meanwhile?.();
    return opening;
  } finally {
    if (!connection.replyIfAny(request)) client.notify("notifications/cancelled", { requestId: request.body.id });
  }
}
