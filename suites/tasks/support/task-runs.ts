import {
  callTool,
  Missed,
  retryParams,
  settlesWithin,
  Skip,
  subjectOf,
  traffic,
  Unanswered,
  type Call,
  type Client,
  type PlannedCall,
  type Reply,
} from "../../../harness/api.js";
import { eraOf } from "../../../schemas/revisions.js";
import { isTerminal } from "../../shared/task-status.js";
import {
  AS_TASK,
  askAbout,
  createdIn,
  offersTasks,
  relatedTaskOf,
  taskMethods,
  taskOf,
  withExtension,
  withTask,
  type Task,
  type TaskReply,
} from "./tasks.js";

export interface Started {
  readonly call: PlannedCall;
  /** When the call was sent. */
  readonly at: number;
  readonly subject: string;
  readonly created: Task;
  readonly taskId: string;
}

export interface TaskRun extends Started, Progress {
  /** Until it ended, or the checker gave up. */
  readonly tookMs: number;
}

interface Progress {
  /** The first and the last answer to `tasks/get`. In the legacy era the last was asked for after `outcome` came. */
  readonly first: TaskReply;
  readonly last: TaskReply;
  /** The answer to `tasks/result`, if one came in time. */
  readonly outcome?: Reply | undefined;
  /** The task had ended, and still `tasks/result` got no answer. */
  readonly withheld?: Unanswered | undefined;
  /** The server's requests while `tasks/result` was open. */
  readonly asked: readonly Call[];
  /** The answers to `tasks/update`. */
  readonly updates: readonly Reply[];
  /** From the last input that the task was given to the last poll. It is negative if no poll came after. */
  readonly sinceInputMs: number | undefined;
}

const POLL_MS = { least: 10, usual: 500 };

/** Runs each allowed tool that can be a task to its end, or for as long as `--timeout` allows. */
export const taskRuns = traffic({
  name: "the tasks",
  needs: { call: true },
  async run({ client, calls: outcomes, settings: { timeoutMs } }) {
    if (!offersTasks(client)) throw new Skip("the server does not run tools as tasks");
    const modern = eraOf(client.revision) === "modern";
    const capable = outcomes
      .map(({ call }) => call)
      .filter(({ taskSupport }) => modern || taskSupport === "optional" || taskSupport === "required");
    const [calls, runs]: [{ call: PlannedCall; reply: Reply }[], TaskRun[]] = [[], []];
    for (const call of capable) {
      const { reply, started } = await start(client, call);
      calls.push({ call, reply });
      if (!started) continue;
      client.connection.elicitationAnswer = call.answer;
      try {
        const deadline = performance.now() + timeoutMs;
        const run = await (modern ? pollToEnd : awaitOutcome)(client, started, deadline);
        runs.push({ ...started, ...run, tookMs: performance.now() - started.at });
        if (!isTerminal(run.last.task?.status) && taskMethods(client).includes("tasks/cancel"))
          await askAbout(client, "tasks/cancel", started.taskId);
      } finally {
        client.connection.elicitationAnswer = undefined;
      }
    }
    return { calls, runs };
  },
});

/** Calls a tool as a client that wants a task. Only a legacy one can ask for a `ttl`. */
export async function start(
  client: Client,
  call: PlannedCall,
  ttl?: number,
): Promise<{ reply: Reply; started?: Started }> {
  const legacy = ttl === undefined ? AS_TASK.params : { task: { ttl } };
  const params = eraOf(client.revision) === "modern" ? withExtension(client) : legacy;
  const at = performance.now();
  const { last: reply } = await callTool(client, call, { params });
  const created = taskOf(client.revision, createdIn(reply) ?? {});
  const { taskId } = created;
  if (taskId === undefined) return { reply };
  return { reply, started: { call, at, subject: subjectOf("tools", call.tool), created, taskId } };
}

/** Waits for the interval that the server asks for. False when `done` or the deadline comes first. */
async function timeToPoll({ task }: TaskReply, deadline: number, done: Promise<unknown>): Promise<boolean> {
  const interval = Math.max(task?.pollIntervalMs ?? POLL_MS.usual, POLL_MS.least);
  const left = Math.max(0, deadline - performance.now());
  return !(await settlesWithin(done, Math.min(interval, left))) && interval < left;
}

async function awaitOutcome(client: Client, started: Started, deadline: number): Promise<Progress> {
  const { connection } = client;
  const { taskId } = started;
  const first = await askAbout(client, "tasks/get", taskId);
  const asked: Call[] = [];
  let answeredAt: number | undefined;
  const stop = connection.observe((_frame, messages) => {
    for (const message of messages) {
      if (message.from !== "server" || message.kind !== "request") continue;
      asked.push(message);
      // The connection answers at once.
      if (relatedTaskOf(message.params) === taskId) answeredAt = performance.now();
    }
  });
  const request = client.start("tasks/result", { taskId });
  const pending = connection.replyTo(request);
  let [polled, polledAt] = [first, started.at];
  while (await timeToPoll(polled, deadline, pending)) {
    // A server that does one thing at a time answers no poll until the task ends.
    const sentAt = performance.now();
    const poll = await connection.replyTo(client.start("tasks/get", { taskId }));
    if (poll instanceof Unanswered) break;
    [polled, polledAt] = [withTask(client, poll), sentAt];
  }
  let answer = await pending;
  stop();
  const sinceInputMs = answeredAt && polledAt - answeredAt;
  if (answer instanceof Unanswered && answer.kind === "silence")
    answer = await connection.replyTo(request, connection.graceMs);
  if (!(answer instanceof Unanswered))
    return {
      first,
      asked,
      updates: [],
      sinceInputMs,
      outcome: answer,
      last: await askAbout(client, "tasks/get", taskId),
    };
  if (answer.excuse) throw new Missed(answer.excuse);
  if (answer.kind === "ended") throw answer;
  client.notify("notifications/cancelled", { requestId: request.body.id, reason: "Timed out" });
  return {
    first,
    asked,
    updates: [],
    sinceInputMs,
    last: polled,
    withheld: isTerminal(polled.task?.status) ? answer : undefined,
  };
}

export async function pollToEnd(client: Client, started: Started, deadline: number): Promise<Progress> {
  const first = await askAbout(client, "tasks/get", started.taskId);
  const answered = new Set<string>();
  const updates: Reply[] = [];
  let answeredAt: number | undefined;
  let [last, polledAt] = [first, started.at];
  while (last.task && !isTerminal(last.task.status)) {
    const open = Object.entries(last.task.inputRequests ?? {}).filter(([key]) => !answered.has(key));
    for (const [key] of open) answered.add(key);
    const input = retryParams(
      { ...last, result: { resultType: "input_required", inputRequests: Object.fromEntries(open) } },
      started.call.answer,
    );
    if (input) {
      updates.push(await askAbout(client, "tasks/update", started.taskId, input));
      answeredAt = performance.now();
    }
    if (!(await timeToPoll(last, deadline, client.connection.ended))) break;
    polledAt = performance.now();
    last = await askAbout(client, "tasks/get", started.taskId);
  }
  return { first, last, asked: [], updates, sinceInputMs: answeredAt && polledAt - answeredAt };
}
