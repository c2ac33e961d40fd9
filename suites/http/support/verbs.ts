import {
  HEADER,
  isSuccess,
  type Client,
  type HeaderChanges,
  type HttpExchange,
  type SendContext,
} from "../../../harness/api.js";
import { eraOf } from "../../../schemas/revisions.js";
import { postOf, standingStream } from "../../shared/http.js";
import { headOfGet, usualPost } from "./statuses.js";

/** What a client sends besides a single request, as a finding names it. A DELETE may be obeyed, so it is last. */
const SENDINGS = ["batch", "notification", "GET", "DELETE"] as const;

export type Sending = (typeof SENDINGS)[number];

/** Those that this connection has a use for. A duty that one handler keeps can be missing from the next. */
export async function sendingsFor({ client, someOf }: Pick<SendContext, "client" | "someOf">): Promise<Sending[]> {
  if (eraOf(client.revision) === "modern") return ["notification"];
  const hasBatches = client.revision === "2025-03-26";
  const sendings = someOf(SENDINGS.slice(hasBatches ? 0 : 1), hasBatches ? 1 : 0);
  const listens = sendings.includes("GET") && (await standingStream(client));
  return sendings.filter((one) => (one !== "GET" || listens) && (one !== "DELETE" || client.http.streamable.sessionId));
}

export function describeSending(sending: Sending): string {
  return sending === "GET" || sending === "DELETE" ? sending : `POST of a ${sending}`;
}

/** Gives the head of the response. It may cost the connection its standing stream or its session. */
export async function sendAs(client: Client, sending: Sending, headers: HeaderChanges = {}): Promise<HttpExchange> {
  if (sending === "GET") return getAlone(client, headers);
  const bodies = {
    batch: () => `[${postOf(client).body}]`,
    notification: () => client.compose({ method: "notifications/cancelled", params: { requestId: 900_410 } }),
  };
  const exchange = await client.open(
    sending === "DELETE" ? { method: sending, headers } : { method: "POST", headers, body: bodies[sending]() },
  );
  exchange.close();
  if (sending === "DELETE" && isSuccess(exchange) && !(HEADER.session in headers)) await leaveSession(client);
  return exchange;
}

/** After a DELETE that was obeyed, so that the next rule gets a new session. */
export async function leaveSession(client: Client): Promise<void> {
  client.http.streamable.sessionId = undefined;
  await client.connection.close();
}

/** Many servers allow a session one standing stream, and their 409 says nothing about the headers. */
async function getAlone(client: Client, headers: HeaderChanges): Promise<HttpExchange> {
  const beside = await headOfGet(client, headers);
  const { listening, deleted } = client.http.streamable;
  if (beside.status !== 409 || deleted || listening?.end) return beside;
  listening?.close();
  await usualPost(client);
  return headOfGet(client, headers);
}

/** Some servers start a session for any request that names none. */
export async function endIssued(client: Client, exchange: HttpExchange): Promise<void> {
  const issued = exchange.headers[HEADER.session.toLowerCase()];
  if (issued && issued !== client.http.streamable.sessionId && isSuccess(exchange))
    await sendAs(client, "DELETE", { [HEADER.session]: issued });
}
