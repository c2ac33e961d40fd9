import {
  callTool,
  Missed,
  objectOr,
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
import {
  AS_TASK,
  askAbout,
  createdIn,
  isTerminal,
  NO_TASKS,
  offersTasks,
  supportOf,
  taskMethods,
  withExtension,
} from "./tasks.js";

interface Started {
  readonly subject: string;
  readonly created: Reply;
  readonly taskId: string;
}

interface TaskRun extends Started {
  /** The first and the last answer to `tasks/get`. In the legacy era the last was asked for after `outcome` came. */
  readonly first: Reply;
  readonly last: Reply;
  /** The answer to `tasks/result`, if one came in time. */
  readonly outcome?: Reply | undefined;
  /** The task had ended, and still `tasks/result` got no answer. */
  readonly withheld?: Unanswered | undefined;
  /** The server's requests while `tasks/result` was open. */
  readonly asked: readonly Call[];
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
      .filter((call) => modern || supportOf(call) === "optional" || supportOf(call) === "required");
    const [calls, runs]: [{ call: PlannedCall; reply: Reply }[], TaskRun[]] = [[], []];
    for (const call of capable) {
      const reply = await create(client, call);
      calls.push({ call, reply });
      const started = startedBy(call, reply);
      if (!started) continue;
      client.connection.elicitationAnswer = call.answer;
      try {
        const deadline = performance.now() + timeoutMs;
        const run = await (modern
          ? pollToEnd(client, started, deadline, call.answer)
          : awaitOutcome(client, started, deadline));
        runs.push(run);
        if (!isTerminal(run.last.result?.status) && taskMethods(client).includes("tasks/cancel"))
          await askAbout(client, "tasks/cancel", run.taskId);
      } finally {
        client.connection.elicitationAnswer = undefined;
      }
    }
    return { calls, runs };
  },
});

/** Starts one more task and cancels it at once. */
export async function cancelledTask(
  client: Client,
  calls: { call: PlannedCall; reply: Reply }[],
): Promise<Started & { answer: Reply }> {
  const call = calls.find(({ reply }) => createdIn(reply))?.call;
  const started = call && startedBy(call, await create(client, call));
  if (!started) throw new Skip(NO_TASKS);
  return { ...started, answer: await askAbout(client, "tasks/cancel", started.taskId) };
}

async function create(client: Client, call: PlannedCall): Promise<Reply> {
  return (
    await callTool(client, call, eraOf(client.revision) === "modern" ? { params: withExtension(client) } : AS_TASK)
  ).last;
}

function startedBy({ tool }: PlannedCall, created: Reply): Started | undefined {
  const taskId = createdIn(created)?.taskId;
  return typeof taskId === "string" ? { subject: subjectOf("tools", tool), created, taskId } : undefined;
}

/** Waits for the interval that the server asks for. False when `done` or the deadline comes first. */
async function timeToPoll({ result }: Reply, deadline: number, done: Promise<unknown>): Promise<boolean> {
  const wish = result?.pollInterval ?? result?.pollIntervalMs;
  const interval = typeof wish === "number" ? Math.max(wish, POLL_MS.least) : POLL_MS.usual;
  const left = Math.max(0, deadline - performance.now());
  return !(await settlesWithin(done, Math.min(interval, left))) && interval < left;
}

async function awaitOutcome(client: Client, started: Started, deadline: number): Promise<TaskRun> {
  const { connection } = client;
  const { taskId } = started;
  const first = await askAbout(client, "tasks/get", taskId);
  const asked: Call[] = [];
  const stop = connection.observe((_frame, messages) => {
    for (const message of messages) if (message.from === "server" && message.kind === "request") asked.push(message);
  });
  const request = client.start("tasks/result", { taskId });
  const pending = connection.replyTo(request);
  let polled = first;
  while (await timeToPoll(polled, deadline, pending)) {
    // A server that does one thing at a time answers no poll until the task ends.
    const poll = await connection.replyTo(client.start("tasks/get", { taskId }));
    if (poll instanceof Unanswered) break;
    polled = poll;
  }
  let answer = await pending;
  stop();
  if (answer instanceof Unanswered && answer.kind === "silence")
    answer = await connection.replyTo(request, connection.graceMs);
  if (!(answer instanceof Unanswered))
    return { ...started, first, asked, outcome: answer, last: await askAbout(client, "tasks/get", taskId) };
  if (answer.excuse) throw new Missed(answer.excuse);
  if (answer.kind === "ended") throw answer;
  client.notify("notifications/cancelled", { requestId: request.body.id, reason: "Timed out" });
  return { ...started, first, asked, last: polled, withheld: isTerminal(polled.result?.status) ? answer : undefined };
}

async function pollToEnd(
  client: Client,
  started: Started,
  deadline: number,
  answer: PlannedCall["answer"],
): Promise<TaskRun> {
  const first = await askAbout(client, "tasks/get", started.taskId);
  const answered = new Set<string>();
  let last = first;
  while (last.result && !isTerminal(last.result.status)) {
    const open = Object.entries(objectOr(last.result.inputRequests)).filter(([key]) => !answered.has(key));
    for (const [key] of open) answered.add(key);
    const input = retryParams(
      { ...last, result: { resultType: "input_required", inputRequests: Object.fromEntries(open) } },
      answer,
    );
    if (input) await askAbout(client, "tasks/update", started.taskId, input);
    if (!(await timeToPoll(last, deadline, client.connection.ended))) break;
    last = await askAbout(client, "tasks/get", started.taskId);
  }
  return { ...started, first, last, asked: [] };
}
