import type { Diagnosis, Evidence } from "../../reports/report.js";
import { loadProtocol } from "../../schemas/protocol.js";
import { eraOf, modernRevision, NEWEST_MODERN, type Revision } from "../../schemas/revisions.js";
import { objectOr, parseJson, quote, type JsonObject } from "../basics/json.js";
import { DEFAULT_SETTINGS, type RunSettings } from "../basics/settings.js";
import { settlesWithin } from "../basics/time.js";
import { Client } from "../client/client.js";
import type { Connection } from "../client/connection.js";
import { LEGACY_REVISIONS, negotiated, NEWEST_LEGACY, provesModern } from "../survey/handshake.js";
import { MOST_ROUND_TRIPS, retryParams } from "../tools/calls.js";
import { paramHeaders } from "../transports/http/headers.js";
import type { Target } from "../transports/target.js";
import { hostCapabilities } from "../wire/capabilities.js";
import { CLIENT_INFO, compose } from "../wire/compose.js";
import type { Frame, HeaderChanges } from "../wire/frame.js";
import { describeRequest, describeResponse, isSuccess } from "../wire/http.js";
import type { Call } from "../wire/message.js";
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
export class Errand {
  readonly lab: Lab;
  readonly sent: Sent = { outcome: "accepted", problems: [], exchange: [], stderr: "" };

  constructor(target: Target, settings: RunSettings) {
    this.lab = new Lab(target, { ...settings, spec: "latest", read: false, calls: DEFAULT_SETTINGS.calls });
  }

  async run(work: () => Promise<Diagnosis | undefined>): Promise<Sent> {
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
  const errand = new Errand(target, settings);
  const { lab } = errand;
  const { survey } = lab.scheduler;
  return errand.run(async () => {
    const diagnosis = request.revision ? undefined : await lab.survey();
    const revision = request.revision ?? chooseRevision(request.method, survey.revisions);
    const opens = request.method === (eraOf(revision) === "legacy" ? "initialize" : "server/discover");
    // A server that refuses every opening still has a reply to show for one.
    if (diagnosis && !(opens && lab.pool.everStarted)) return diagnosis;
    const client = await (opens ? unopened(lab, revision) : open(lab, revision, request.method));
    if (typeof client === "string") {
      const cause = request.revision && (await lab.survey());
      if (cause) return cause;
      errand.fail(`${client} The newest revision that it opens is ${survey.revisions.at(-1)}.`);
      return undefined;
    }
    const greeting = { protocolVersion: revision, capabilities: hostCapabilities(revision), clientInfo: CLIENT_INFO };
    const params = opens && request.method === "initialize" ? { ...greeting, ...request.params } : request.params;
    await deliver(errand, client, { ...request, params }, listener);
    await errand.finish(client.connection);
    return undefined;
  });
}

/** Each opening belongs to one era. Anything else goes under the newest revision. */
function chooseRevision(method: string, spoken: readonly Revision[]): Revision {
  if (method === "server/discover") return spoken.findLast(modernRevision) ?? NEWEST_MODERN;
  const candidates =
    method === "initialize" ? spoken.filter((revision) => LEGACY_REVISIONS.includes(revision)) : spoken;
  return candidates.at(-1) ?? NEWEST_LEGACY;
}

async function unopened({ pool }: Lab, revision: Revision): Promise<Client> {
  const protocol = await loadProtocol(revision);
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
  const client = new Client(connection, await loadProtocol(revision), greeting);
  if (method !== "notifications/initialized") client.notify("notifications/initialized");
  return client;
}

async function deliver(errand: Errand, client: Client, request: Request, listener: Listener): Promise<void> {
  client.connection.elicitationAnswer = request.answer;
  let retry: JsonObject | undefined;
  for (let round = 1; round === 1 || retry; round++) {
    const params = retry ? { ...request.params, ...retry } : request.params;
    const warn: Listener["warn"] = (text) => void (round === 1 && listener.warn(text));
    const call = await post(errand, client, { ...request, params }, warn);
    if (!call) return;
    const reply = await client.connection.replyTo(call);
    const mayRetry = request.answer && round < MOST_ROUND_TRIPS;
    retry = mayRetry && !(reply instanceof Unanswered) ? retryParams(reply, request.answer) : undefined;
    if (!retry) show(errand, reply, listener);
  }
}

/** Gives the request that awaits a reply, or sees a notification through. */
async function post(
  errand: Errand,
  client: Client,
  request: Request,
  warn: Listener["warn"],
): Promise<Call | undefined> {
  const { connection, protocol } = client;
  const { method, params } = request;
  const headers = await argumentHeaders(client, request);
  const id = method.startsWith("notifications/") ? undefined : connection.nextId();
  const text = compose(protocol, connection.clientCapabilities, { method, params, id, faulty: "the user's own" });
  for (const objection of objectionsTo(parseJson(text), protocol)) warn(objection);
  const [call] = connection.send(text, { headers });
  if (call?.kind === "request") return call;
  // A round trip shows that the server has read the notification, and lives.
  const loss = await client.sync().catch(keepUnanswered);
  if (loss) errand.fail(loss.message);
  else await errand.confirm(call?.frame, connection.graceMs);
  return undefined;
}

function show(errand: Errand, answer: Answer, listener: Listener): void {
  const outcome = outcomeOf(answer);
  if (outcome.kind === "none") return errand.fail(`${answer.request.method} got ${outcome.got}.`);
  if (outcome.kind === "error") errand.noteError();
  return listener.reply(answer instanceof Unanswered ? answer.exchange?.json : answer.body);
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
