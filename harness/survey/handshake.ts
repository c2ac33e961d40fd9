import { loadProtocol } from "../../schemas/protocol.js";
import { isRevision, LEGACY, MODERN, NEWEST_MODERN, revisionsIn, type Revision } from "../../schemas/revisions.js";
import { dig, listOr, objectOr, parseJson, type JsonObject } from "../basics/json.js";
import { settlesWithin } from "../basics/time.js";
import { Client } from "../client/client.js";
import type { Connection } from "../client/connection.js";
import { compose, initializeCall, type CallSpec } from "../wire/compose.js";
import type { Intent } from "../wire/frame.js";
import type { Reply } from "../wire/message.js";
import { ERROR, META } from "../wire/names.js";
import { errorIn, keepUnanswered, resultIn, Unanswered, type Answer } from "../wire/outcomes.js";
import type { Handshake } from "./survey.js";

/** Newest first. */
export const LEGACY_REVISIONS = revisionsIn(LEGACY).reverse();
export const NEWEST_LEGACY: Revision = LEGACY.until;
export const MODERN_REVISIONS = revisionsIn(MODERN).reverse();

export function legacyRevision(version: unknown): Revision | undefined {
  return LEGACY_REVISIONS.find((revision) => revision === version);
}

/** One request on a connection that has no `Client` yet. */
export async function ask(
  connection: Connection,
  revision: Revision,
  call: CallSpec,
  { patienceMs, ...intent }: Intent & { patienceMs?: number | undefined } = {},
): Promise<Answer> {
  const protocol = loadProtocol(revision);
  const text = compose(protocol, connection.clientCapabilities, { id: connection.nextId(), ...call });
  const [request] = connection.send(text, intent);
  if (!request) throw new Error(`${call.method} was not sent as a request`);
  return connection.replyTo(request, patienceMs);
}

export async function initialize(connection: Connection, asked: string, capabilities: JsonObject): Promise<Handshake> {
  connection.clientCapabilities = capabilities;
  const answer = await ask(connection, isRevision(asked) ? asked : NEWEST_LEGACY, initializeCall(asked, capabilities));
  const offered = resultIn(answer)?.protocolVersion;
  return { asked, answer, offered: typeof offered === "string" ? offered : undefined };
}

/** The legacy revision that a handshake settled on. A result that names none is faulty, but refuses nothing. */
export function negotiated({ asked, answer, offered }: Handshake): Revision | undefined {
  return resultIn(answer) && legacyRevision(offered ?? asked);
}

/**
 * Ends the handshake. A ping before `initialized` is legal, and gives a server that does not wait for that
 * notification the time to show it. Gives the lost ping instead of a client if the server did not live through it.
 */
export async function finishHandshake(
  connection: Connection,
  revision: Revision,
  reply: Reply,
  pingFirst: boolean,
): Promise<Client | Unanswered> {
  const pong = pingFirst
    ? await ask(connection, revision, { method: "ping" }, { patienceMs: connection.graceMs })
    : undefined;
  if (pong instanceof Unanswered && pong.kind === "ended") return pong;
  const capabilities = objectOr(reply.result?.capabilities);
  const answersPing = pong !== undefined && !(pong instanceof Unanswered);
  const client = new Client(connection, loadProtocol(revision), { reply, capabilities, answersPing });
  client.notify("notifications/initialized");
  if (!(pong instanceof Unanswered) || pong.kind !== "silence") return client;
  // Some servers stop reading after that ping and linger, which the next message must not be blamed for.
  const loss = await client.sync().catch(keepUnanswered);
  return loss && !connection.replyIfAny(pong.request) ? pong : client;
}

/** Always with the whole of `_meta`: without it, a dual-era server rightly takes the request for legacy traffic. */
export function discover(connection: Connection, version: string): Promise<Answer> {
  const call = { method: "server/discover", params: { _meta: { [META.protocolVersion]: version } } };
  // A legacy server on stdio may ignore it, so it gets a short wait once another launch has shown how long start-up takes.
  return ask(connection, isRevision(version) ? version : NEWEST_MODERN, call, {
    probesEra: true,
    patienceMs: connection.http ? undefined : connection.graceMs,
  });
}

/** The modern revisions that an answer to `server/discover` lists, newest first. */
export function modernListedIn(answer: Answer | undefined): Revision[] {
  const error = errorIn(answer);
  const listed =
    error?.code === ERROR.unsupportedVersion ? dig(error.data, "supported") : resultIn(answer)?.supportedVersions;
  return MODERN_REVISIONS.filter((revision) => listOr(listed).includes(revision));
}

/** Whether an answer to `server/discover` shows a server that speaks a modern revision. */
export function provesModern(answer: Answer | undefined): boolean {
  if (modernListedIn(answer).length > 0) return true;
  const result = resultIn(answer) ?? {};
  // Some SDKs answer it even when they are set up to serve legacy revisions only, and say so in the list.
  if (listOr(result.supportedVersions).some(legacyRevision)) return false;
  return "supportedVersions" in result || ("resultType" in result && "capabilities" in result);
}

export function modernClient(
  connection: Connection,
  revision: Revision,
  answer: Answer,
  capabilities?: JsonObject,
): Client {
  return new Client(connection, loadProtocol(revision), {
    reply: answer instanceof Unanswered ? undefined : answer,
    capabilities: capabilities ?? objectOr(resultIn(answer)?.capabilities),
    answersPing: false,
  });
}

/** For a server that has said nothing at all: it may be waiting for the Language Server Protocol's framing. */
export async function knockWithContentLength(connection: Connection): Promise<void> {
  const protocol = loadProtocol(NEWEST_LEGACY);
  const json = compose(protocol, {}, { ...initializeCall(NEWEST_LEGACY, {}), id: connection.nextId() });
  const framed = `Content-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`;
  const [request] = connection.send(framed, { faulty: "Content-Length framing", unreadable: true }, parseJson(json));
  if (request) await settlesWithin(connection.replyTo(request, Infinity), connection.graceMs);
}
