import type { Diagnosis, Evidence } from "../../reports/report.js";
import { loadProtocol } from "../../schemas/protocol.js";
import { eraOf, modernRevision, NEWEST_MODERN, type Revision } from "../../schemas/revisions.js";
import { objectOr, parseJson, quote, type JsonObject } from "../basics/json.js";
import type { RunSettings } from "../basics/settings.js";
import { settlesWithin } from "../basics/time.js";
import { Client } from "../client/client.js";
import type { Connection } from "../client/connection.js";
import { legacyRevision, negotiated, NEWEST_LEGACY, provesModern } from "../survey/handshake.js";
import { MOST_ROUND_TRIPS, retryParams } from "../tools/calls.js";
import { paramHeaders } from "../transports/http/headers.js";
import type { Target } from "../transports/target.js";
import { hostCapabilities } from "../wire/capabilities.js";
import { CLIENT_INFO } from "../wire/compose.js";
import type { Frame, HeaderChanges } from "../wire/frame.js";
import { describeRequest, describeResponse, isSuccess } from "../wire/http.js";
import { Blocked, keepUnanswered, Unanswered, type Answer } from "../wire/outcomes.js";
import { Lab } from "./lab.js";
import { objectionsTo } from "./objections.js";
import { outcomeOf } from "./outcome.js";

/** Hears what happens as it does. Nothing that it is given has been masked or escaped. */
export interface Listener {
  /** A message from the server, for stdout. */
  reply(message: unknown): void;
  warn(text: string): void;
}

export interface Sent {
  /** The worst that any message met with. `accepted` is a result, or a notification that was not turned away. */
  outcome: "accepted" | "error" | "none";
  /** Why there was no reply. */
  problems: string[];
  diagnosis?: Diagnosis | undefined;
  /** All traffic on the connection that carried the user's messages. */
  exchange: Evidence[];
  stderr: string;
}

export interface Request {
  readonly method: string;
  readonly params: JsonObject | undefined;
  /** Without it, the newest that the server speaks. */
  readonly revision: Revision | undefined;
  /** The content with which the server's forms are accepted. With it, a demand for input is met and the request retried. */
  readonly answer?: JsonObject | undefined;
}

/** Carries the user's own messages to a server, and keeps account of how they fared. */
export class SendRun {
  readonly lab: Lab;
  readonly sent: Sent = { outcome: "accepted", problems: [], exchange: [], stderr: "" };

  constructor(target: Target, settings: RunSettings) {
    this.lab = new Lab(target, { ...settings, spec: "latest" });
  }

  async perform(work: () => Promise<Diagnosis | undefined>): Promise<Sent> {
    const diagnosis = await this.lab.run(work);
    return diagnosis ? { ...this.sent, outcome: "none", diagnosis } : this.sent;
  }

  fail(problem: string): void {
    this.sent.outcome = "none";
    this.sent.problems.push(problem);
  }

  noteError(): void {
    if (this.sent.outcome === "accepted") this.sent.outcome = "error";
  }

  /** Gives whether it is a result or an error, and so has something to show. */
  note(answer: Answer): boolean {
    const { method, kind, got } = outcomeOf(answer);
    if (kind === "none") this.fail(`${method} got ${got}.`);
    if (kind === "error") this.noteError();
    return kind !== "none";
  }

  /** Over HTTP even a message that gets no reply gets a status. */
  async confirm(frame: Frame | undefined, patienceMs: number): Promise<void> {
    const exchange = frame?.http;
    if (!exchange) return;
    await settlesWithin(exchange.finished, patienceMs);
    if (isSuccess(exchange)) return;
    this.sent.problems.push(`The message got ${describeResponse(exchange)}.`);
    if (exchange.status === undefined) this.sent.outcome = "none";
    else this.noteError();
  }

  async finish(connection: Connection): Promise<void> {
    this.sent.stderr = (await connection.close()).stderr;
    this.sent.exchange = (connection.backlog ?? []).map(({ frame }) => wholeOf(frame));
  }
}

function wholeOf({ from, http, text, value }: Frame): Evidence {
  const head = http ? `${(from === "client" ? describeRequest : describeResponse)(http)} ` : "";
  // Only the start of a server's text is kept.
  const body = from === "client" || value === undefined ? text : JSON.stringify(value);
  return { kind: from === "client" ? "sent" : "received", text: head + body };
}

/** Sends one request or notification, after the opening that its revision needs. */
export function sendOne(target: Target, settings: RunSettings, request: Request, listener: Listener): Promise<Sent> {
  const run = new SendRun(target, settings);
  const { lab } = run;
  const { survey } = lab.scheduler;
  return run.perform(async () => {
    const diagnosis = request.revision ? undefined : await lab.survey();
    const revision = request.revision ?? chooseRevision(request.method, survey.revisions);
    const opens = request.method === (eraOf(revision) === "legacy" ? "initialize" : "server/discover");
    // A server that refuses every opening still has a reply to show for one.
    if (diagnosis && !(opens && lab.pool.everStarted)) return diagnosis;
    const client = await (opens ? unopened(lab, revision) : open(lab, revision, request.method));
    if (typeof client === "string") {
      const cause = request.revision && (await lab.survey());
      if (cause) return cause;
      run.fail(`${client} The newest revision that it opens is ${survey.revisions.at(-1)}.`);
      return undefined;
    }
    const greeting = { protocolVersion: revision, capabilities: hostCapabilities(revision), clientInfo: CLIENT_INFO };
    const params = opens && request.method === "initialize" ? { ...greeting, ...request.params } : request.params;
    await deliver(run, client, { ...request, params }, listener);
    await run.finish(client.connection);
    return undefined;
  });
}

/** Each opening belongs to one era. Anything else goes under the newest revision. */
function chooseRevision(method: string, spoken: readonly Revision[]): Revision {
  if (method === "server/discover") return spoken.findLast(modernRevision) ?? NEWEST_MODERN;
  return (method === "initialize" ? spoken.findLast(legacyRevision) : spoken.at(-1)) ?? NEWEST_LEGACY;
}

async function unopened({ pool }: Lab, revision: Revision): Promise<Client> {
  const protocol = loadProtocol(revision);
  const connection = await pool.connect(true);
  connection.clientCapabilities = hostCapabilities(revision);
  return new Client(connection, protocol, { reply: undefined, capabilities: {}, answersPing: false });
}

/** Gives a client, or says why there is none. */
async function open({ scheduler }: Lab, revision: Revision, method: string): Promise<Client | string> {
  if (eraOf(revision) === "modern") {
    const client = await scheduler.connector.modern(revision, true);
    const { reply } = client.greeting;
    // A modern server that lacks only server/discover may still serve the request.
    if (provesModern(reply) || scheduler.survey.accepted.has(revision)) return client;
    await client.connection.close();
    return `The server does not open ${revision}: server/discover got ${reply ? outcomeOf(reply).got : "no reply"}.`;
  }
  const { connection, handshake } = await scheduler.connector.legacy(revision, true);
  const { answer, offered } = handshake;
  if (answer instanceof Unanswered || negotiated(handshake) !== revision) {
    await connection.close();
    const got = offered === undefined ? outcomeOf(answer).got : `an offer of ${quote(offered)}`;
    return `The server does not open ${revision}: initialize got ${got}.`;
  }
  const greeting = { reply: answer, capabilities: objectOr(answer.result?.capabilities), answersPing: false };
  const client = new Client(connection, loadProtocol(revision), greeting);
  if (method !== "notifications/initialized") client.notify("notifications/initialized");
  return client;
}

/** Only the last reply is shown, and only the first round's objections. */
async function deliver(run: SendRun, client: Client, request: Request, listener: Listener): Promise<void> {
  const { connection, protocol } = client;
  const { method, answer } = request;
  connection.elicitationAnswer = answer;
  for (let round = 1, params = request.params; ; round++) {
    const headers = await argumentHeaders(client, request);
    const id = method.startsWith("notifications/") ? undefined : connection.nextId();
    const text = client.compose({ method, params, id, faulty: "the user's own" });
    if (round === 1) for (const objection of objectionsTo(parseJson(text), protocol)) listener.warn(objection);
    const [call] = connection.send(text, { headers });
    if (call?.kind !== "request") {
      // A round trip shows that the server has read the notification, and lives.
      const loss = await client.sync().catch(keepUnanswered);
      return loss ? run.fail(loss.message) : run.confirm(call?.frame, connection.graceMs);
    }
    const reply = await connection.replyTo(call);
    const retry = answer && round < MOST_ROUND_TRIPS && !(reply instanceof Unanswered) && retryParams(reply, answer);
    if (!retry) {
      if (run.note(reply)) listener.reply(reply instanceof Unanswered ? reply.exchange?.json : reply.body);
      return;
    }
    params = { ...request.params, ...retry };
  }
}

/** On modern HTTP a tool's schema may ask for some arguments to be repeated in headers. */
async function argumentHeaders(client: Client, { method, params }: Request): Promise<HeaderChanges | undefined> {
  if (method !== "tools/call" || !client.connection.http || eraOf(client.revision) !== "modern") return undefined;
  try {
    const tool = (await client.list("tools")).items.find(({ name }) => name === params?.name);
    return paramHeaders(tool?.inputSchema, params?.arguments);
  } catch (thrown) {
    if (thrown instanceof Unanswered || thrown instanceof Blocked) return undefined;
    throw thrown;
  }
}
