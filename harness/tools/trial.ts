import type { ToolCall } from "../../reports/report.js";
import { cut, dig, objectOr, objectsIn, type JsonObject } from "../basics/json.js";
import { settlesWithin } from "../basics/time.js";
import { CLIENT_FAILURE } from "../client/answers.js";
import type { Client, RequestOptions } from "../client/client.js";
import type { Connection } from "../client/connection.js";
import type { Frame } from "../wire/frame.js";
import type { Call, Reply } from "../wire/message.js";
import { keepUnanswered, Unanswered, type Answer, type Exhibit } from "../wire/outcomes.js";
import { callTool, succeeded, type CallOutcome, type PlannedCall } from "./calls.js";
import { exceptionIn, isMasked, lastWordsIn, type Exception } from "./exceptions.js";
import { inputsOf } from "./inputs.js";

/** A call to make: one that the user gave, or one derived from that. */
export interface CallStep extends PlannedCall {
  /** Its one fault, if it is invalid on purpose. It reads on after "for". */
  readonly fault?: string;
  /** Sent in place of the arguments. */
  readonly instead?: unknown;
  /** Laid over the usual `_meta`. */
  readonly meta?: JsonObject;
  readonly generated?: true;
  /** The arguments that hold an id from an earlier result. */
  readonly takes?: readonly string[];
}

/** One call, and all that it did to the server. */
export interface Trial {
  readonly step: CallStep;
  readonly connection: Connection;
  readonly outcome: ToolCall["outcome"];
  readonly exhibits: readonly Exhibit[];
  readonly answered: CallOutcome | undefined;
  /** The tool's output, if it gave one. */
  readonly result: JsonObject | undefined;
  /** The words of its error, in either channel. */
  readonly complaint: string | undefined;
  /** Whether the tool's schema accepts the arguments. It is only looked into when something broke. */
  readonly isValid: boolean;
  readonly exception: Exception | undefined;
  /** Why the call got no reply. */
  readonly loss: Unanswered | undefined;
  /** The server ended, or answered nothing any more. */
  readonly harm: Unanswered | undefined;
  /** The server answered others, and this call not in all the time that it had. */
  readonly hangs: boolean;
  /** The server asked for a form, whether or not the call then ended. */
  readonly hadForm: boolean;
  /** How long another request had to wait for it. */
  readonly heldUpMs: number;
}

export interface Patience {
  readonly replyMs: number;
  /** How much longer the server may then stay silent to every request. Zero if that is no fault. */
  readonly silenceMs: number;
  /** For a server that dies just after its reply. */
  readonly lingerMs?: number;
  /** The call was given much to do, so that no reply is no fault. */
  readonly isHurried?: boolean;
}

const MS = { beforePing: 150, lateLog: 60, poll: 250 } as const;
const MOST_LOG_CHARS = 64_000;

/** Makes a call, and finds out whether the server lived through it and went on serving others. */
export async function tryCall(client: Client, step: CallStep, patience: Patience): Promise<Trial> {
  const watch = new Watch(client, step, patience);
  const options = {
    faulty: step.fault,
    params: { _meta: step.meta, ...(step.instead !== undefined && { arguments: step.instead }) },
    send: (params: JsonObject, rest: RequestOptions) => watch.request(params, rest),
  };
  try {
    const ending = await callTool(client, step, options).catch(keepUnanswered);
    const [answered, loss] = ending instanceof Unanswered ? [undefined, ending] : [ending, undefined];
    const harm = await watch.harmAfter(loss);
    const complaint = answered
      ? complaintIn(answered.last)
      : loss?.kind === "refused"
        ? (loss.exchange?.text ?? "")
        : undefined;
    const exception = loss?.excuse ? undefined : await watch.exception(complaint, harm);
    const isLate = loss && client.connection.replyIfAny(loss.request) !== undefined;
    const log = (exception?.trace ?? []).map((text): Exhibit => ({ kind: "stderr", text: cut(text, 300) }));
    const shown = harm && harm !== loss ? [harm] : [];
    return {
      step,
      connection: client.connection,
      outcome: outcomeOf(answered?.last, loss, harm),
      exhibits: [...(answered?.replies ?? []), ...watch.answers, ...(loss ? [loss] : []), ...shown, ...log],
      answered,
      result: answered && succeeded(answered.last) ? answered.last.result : undefined,
      complaint,
      isValid: step.fault === undefined && (!(exception ?? harm) || (await isValid(step))),
      exception,
      loss,
      harm,
      hangs:
        loss?.kind === "silence" &&
        !harm &&
        !isLate &&
        !patience.isHurried &&
        !watch.reportedProgress &&
        !client.connection.garbled,
      hadForm: watch.hadForm,
      heldUpMs: watch.heldUpMs,
    };
  } finally {
    watch.stop();
  }
}

async function isValid(step: CallStep): Promise<boolean> {
  return (await inputsOf(step)).isValid(step.arguments) !== false;
}

function outcomeOf(
  reply: Reply | undefined,
  loss: Unanswered | undefined,
  harm: Unanswered | undefined,
): Trial["outcome"] {
  if (harm?.kind === "ended") return "crash";
  if (!reply) return loss?.kind === "silence" ? "timeout" : "protocol-error";
  return reply.error ? "protocol-error" : reply.result?.isError ? "tool-error" : "ok";
}

function complaintIn({ error, result }: Reply): string | undefined {
  if (error) {
    const details = [error.data, ...Object.values(objectOr(error.data))].filter((part) => typeof part === "string");
    return isMasked(error.message) && details.length > 0 ? details.join("\n") : error.message;
  }
  if (!result?.isError) return undefined;
  return objectsIn(result.content)
    .flatMap(({ text }) => (typeof text === "string" ? text : []))
    .join("\n");
}

interface Ping {
  readonly request: Call;
  readonly answer: Promise<Answer>;
  readonly sentAt: number;
  answeredAt?: number;
}

/** Follows the server through one call. */
class Watch {
  heldUpMs = 0;
  reportedProgress = false;
  hadForm = false;
  /** What the checker said to the server's requests, which a pipe has to say again. */
  readonly answers: Frame[] = [];

  readonly #client: Client;
  readonly #connection: Connection;
  readonly #step: CallStep;
  readonly #patience: Patience;
  readonly #stops: (() => void)[];
  #log = "";
  #ping: Ping | undefined;

  constructor(client: Client, step: CallStep, patience: Patience) {
    const { connection } = client;
    this.#client = client;
    this.#connection = connection;
    this.#step = step;
    this.#patience = patience;
    this.#stops = [
      connection.observeLog((text) => (this.#log = (this.#log + text).slice(-MOST_LOG_CHARS))),
      connection.observe((frame, [message]) => {
        const isFormAnswer = message?.kind === "reply" && message.request.method !== "roots/list";
        if (frame.from === "client" && isFormAnswer && !connection.http) this.answers.push(frame);
        const asks = [frame.value, ...Object.values(objectOr(dig(frame.value, "result", "inputRequests")))];
        this.hadForm ||= asks.some((ask) => dig(ask, "method") === "elicitation/create");
        this.reportedProgress ||= dig(frame.value, "method") === "notifications/progress";
      }),
    ];
  }

  stop(): void {
    for (const stop of this.#stops) stop();
  }

  async request(params: JsonObject, options: RequestOptions): Promise<Reply> {
    const request = this.#client.start("tools/call", params, options);
    const waiting = this.#connection.replyTo(request, this.#patience.replyMs);
    const ping = (await settlesWithin(waiting, MS.beforePing)) ? undefined : this.#sendPing();
    // A thread that has panicked will never answer, so there is no use in waiting.
    let polls = 0;
    while (ping && polls < 3 && !(await settlesWithin(waiting, MS.poll)))
      if (ping.answeredAt && this.#exceptionIn(undefined)) polls++;
    const answer = polls < 3 ? await waiting : new Unanswered(request, "silence", { what: "sent no reply" });
    if (ping) this.heldUpMs = (ping.answeredAt ?? performance.now()) - ping.sentAt;
    if (!(answer instanceof Unanswered)) return answer;
    if (answer.kind === "silence")
      this.#client.notify("notifications/cancelled", { requestId: request.body.id, reason: "Timed out" });
    throw answer;
  }

  #sendPing(): Ping {
    const request = this.#client.start(this.#client.harmlessMethod);
    const answer = this.#connection.replyTo(request, Infinity);
    const ping: Ping = { request, answer, sentAt: performance.now() };
    void answer.then(() => (ping.answeredAt = performance.now()));
    return (this.#ping = ping);
  }

  async harmAfter(loss: Unanswered | undefined): Promise<Unanswered | undefined> {
    if (loss?.excuse) return undefined;
    if (loss?.kind === "ended") return loss;
    const { silenceMs, lingerMs } = this.#patience;
    if (lingerMs) await settlesWithin(this.#connection.ended, lingerMs);
    const { request, answer } = this.#ping && !this.#ping.answeredAt ? this.#ping : this.#sendPing();
    const patienceMs = loss ? silenceMs : Math.max(silenceMs, this.#patience.replyMs);
    if (await this.#connection.settlesWithin(answer, patienceMs)) {
      const after = await answer;
      // A server may end a session or a worker between two requests.
      return after instanceof Unanswered && after.kind === "ended" && !after.excuse && !after.orderly
        ? after
        : undefined;
    }
    if (patienceMs === 0 || this.#connection.garbled) return undefined;
    return new Unanswered(request, "silence", { what: "stopped answering" });
  }

  async exception(complaint: string | undefined, harm: Unanswered | undefined): Promise<Exception | undefined> {
    if (harm?.kind === "ended") return lastWordsIn(this.#log);
    const found = this.#exceptionIn(complaint);
    if (found || complaint === undefined || !isMasked(complaint) || this.#log !== "") return found;
    // Some runtimes write their log from another thread.
    await settlesWithin(this.#connection.ended, MS.lateLog);
    return this.#exceptionIn(complaint);
  }

  #exceptionIn(complaint: string | undefined): Exception | undefined {
    const { tool, arguments: args } = this.#step;
    // A tool may pass on the error that the client gave it.
    if (`${complaint}${this.#log}`.includes(CLIENT_FAILURE.message)) return undefined;
    return exceptionIn({ tool, arguments: args, complaint, stderr: this.#log });
  }
}
