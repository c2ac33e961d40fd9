import type { Diagnosis } from "../../reports/report.js";
import { loadProtocol, type Protocol } from "../../schemas/protocol.js";
import type { Revision } from "../../schemas/revisions.js";
import { settlesWithin } from "../basics/time.js";
import type { Connection } from "../client/connection.js";
import type { ConnectionPool } from "../client/pool.js";
import type { RawRequest } from "../transports/http/channel.js";
import { HEADER } from "../transports/http/headers.js";
import { compose, initializeCall, type CallSpec } from "../wire/compose.js";
import { evidenceOf } from "../wire/evidence.js";
import type { HttpExchange } from "../wire/frame.js";
import { forgetsSession, isSuccess } from "../wire/http.js";
import type { Survey } from "./survey.js";

/** With up to four replicas that take turns, a session is lost and found again twice in this many requests. */
const PINGS = 12;

/**
 * Once all other clients are gone, finds out why sessions were lost, or whether two can live side by side where the run
 * never had two. A server may end a session at any time, so only a pattern counts.
 */
export async function surveySessions(
  pool: ConnectionPool,
  survey: Survey,
  revision: Revision,
  { wereLost, mayOpenTwo }: { wereLost: boolean; mayOpenTwo: boolean },
): Promise<void> {
  const sessions = new Sessions(await pool.connect(true), loadProtocol(revision));
  try {
    if (wereLost) survey.unsharedSessions = await findReplicas(sessions);
    if (survey.unsharedSessions || !mayOpenTwo) return;
    const startedAt = performance.now();
    if ((await evict(sessions)) && (await lastsAlone(sessions, performance.now() - startedAt)))
      survey.eviction = await evict(sessions);
  } finally {
    await sessions.close();
  }
}

async function findReplicas(sessions: Sessions): Promise<Diagnosis | undefined> {
  const id = await sessions.open();
  const pings: HttpExchange[] = [];
  while (id && pings.length < PINGS) pings.push(await sessions.ping(id));
  const comebacks = pings.flatMap((ping, index) => {
    const before = pings[index - 1];
    return before && forgetsSession(before) && isSuccess(ping) ? [[before, ping]] : [];
  });
  if (comebacks.length < 2) return undefined;
  return {
    cause: "sessions-not-shared",
    message: `The server knows a session on some requests and not on others: ${pings.filter(forgetsSession).length} of ${PINGS} pings in one session were turned away, and later ones were served. Replicas that do not share their sessions behave so, and no client can keep one.`,
    fix: "Keep sessions in a store that all replicas and workers share, route by Mcp-Session-Id, or issue no session ids.",
    evidence: (comebacks[0] ?? []).flatMap(evidenceOf),
  };
}

/** Gives the exchanges in which serving a second session ended a first. */
async function evict(sessions: Sessions): Promise<HttpExchange[] | undefined> {
  const first = await sessions.open();
  const before = first && (await sessions.ping(first));
  const second = before && isSuccess(before) && (await sessions.open());
  if (!first || !before || !second) return undefined;
  const [other, after] = [await sessions.ping(second), await sessions.ping(first)];
  return isSuccess(other) && forgetsSession(after) ? [before, other, after] : undefined;
}

/** A session that is left alone for longer, and for more requests, rules out that time or a count ended the other. */
async function lastsAlone(sessions: Sessions, ms: number): Promise<boolean> {
  const id = await sessions.open();
  for (let ping = 0; id && ping < PINGS / 2; ping++) {
    if (ping === 1) await settlesWithin(sessions.connection.ended, 2 * ms);
    if (!isSuccess(await sessions.ping(id))) return false;
  }
  return id !== undefined;
}

/** Several sessions by hand, over one connection that has none of its own. */
class Sessions {
  readonly connection: Connection;
  readonly #protocol: Protocol;
  readonly #opened: string[] = [];

  constructor(connection: Connection, protocol: Protocol) {
    this.connection = connection;
    this.#protocol = protocol;
  }

  async open(): Promise<string | undefined> {
    const opening = await this.#post({ ...initializeCall(this.#protocol.revision), id: this.connection.nextId() });
    const id = isSuccess(opening) ? opening.headers[HEADER.session.toLowerCase()] : undefined;
    if (!id) return undefined;
    this.#opened.push(id);
    await this.#post({ method: "notifications/initialized" }, id);
    return id;
  }

  ping(session: string): Promise<HttpExchange> {
    return this.#post({ method: "ping", id: this.connection.nextId() }, session);
  }

  async close(): Promise<void> {
    await Promise.all(this.#opened.map((session) => this.#send({ method: "DELETE" }, session)));
    await this.connection.close();
  }

  #post(call: CallSpec, session?: string): Promise<HttpExchange> {
    return this.#send({ method: "POST", body: compose(this.#protocol, {}, call) }, session);
  }

  async #send(request: RawRequest, session: string | undefined): Promise<HttpExchange> {
    // Many balancers choose a replica for each socket.
    const headers = {
      Connection: "close",
      [HEADER.session]: session,
      [HEADER.version]: session && this.#protocol.revision,
    };
    const exchange = await this.connection.http?.open({ ...request, headers });
    if (!exchange) throw new Error("sessions need an HTTP transport");
    await settlesWithin(exchange.finished, this.connection.graceMs);
    exchange.close();
    return exchange;
  }
}
