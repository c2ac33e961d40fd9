import {
  Blocked,
  describeResponse,
  HEADER,
  isSuccess,
  obstacleIn,
  obstacleOf,
  Skip,
  traffic,
  type Clause,
  type Client,
  type HttpExchange,
  type Judge,
  type LateVerdict,
  type SendContext,
} from "../../../harness/api.js";
import type { Level } from "../../../reports/report.js";
import { eraOf, LEGACY, MODERN } from "../../../schemas/revisions.js";
import { isStream } from "../../shared/events.js";
import { exchangeWith, postOf } from "../../shared/http.js";
import type { SafeRequest } from "../../traffic/mirrored.js";
import { orNone } from "../../traffic/samples.js";
import { listenRequests } from "../../traffic/subscriptions.js";
import { headOfGet, ordinaryPost, servedLike, usualPost } from "./statuses.js";
import { endIssued, sendAs, sendingsFor, type Sending } from "./verbs.js";

/** Reserved names, sent only as header values. They also get past a check of how the value begins. */
const FOREIGN = ["http://localhost.foreign.example", "http://127.0.0.1.foreign.example"];
/** This one gets past a check of how it ends. */
const ENDS_LIKE_LOCAL = "http://foreign-localhost";
const PLAINLY_FOREIGN = "http://foreign.example";

interface OriginTrial {
  readonly exchange: HttpExchange;
  readonly served: boolean;
  /** What was sent, if not an ordinary request or a GET. */
  readonly sending?: string;
}

export function originClauses(level: Level): Clause[] {
  return [
    { ...LEGACY, level, at: "basic/transports#security-warning" },
    { ...MODERN, level, at: "basic/transports/streamable-http#security-endpoint" },
  ];
}

export function describeTrial({ exchange, sending }: Omit<OriginTrial, "served">): string {
  const { method, headers } = exchange.request;
  return `A ${method}${sending && sending !== method ? ` of ${sending}` : ""} with Origin: ${headers.Origin}${headers.Host ? " and a Host to match" : ""}`;
}

/** It may cost the connection its standing stream or its session, so it belongs in the final turn. */
export const foreignOrigins = traffic({
  name: "requests with a foreign Origin",
  needs: { turn: "final" },
  uses: { usual: ordinaryPost, listens: () => listenRequests },
  async run({ client, usual, listens, someOf }) {
    const origins = someOf(FOREIGN);
    // On HTTP+SSE only the stream tells where to POST, so guarding the GET guards both.
    const trials = client.http.sse ? [] : await tryPosts(client, usual, origins);
    const sendings = client.http.sse ? [] : await sendingsFor({ client, someOf });
    if (client.http.sse || sendings.includes("GET"))
      trials.push(...(await tryGets(client, origins.slice(0, client.http.sse ? undefined : 1))));
    if (!client.http.sse && trials.every(({ served, exchange }) => !served && !isSuccess(exchange))) {
      const requests = eraOf(client.revision) === "modern" ? await orNone(listens()) : openingOf(client, someOf);
      trials.push(...(await servedAmong(client, requests, sendings)));
    }
    const { exchange } = trials.find((trial) => trial.exchange.status !== 403 && obstacleIn(trial.exchange)) ?? {};
    if (exchange && !trials.some(({ served }) => served)) throw obstacleOf({ exchange, excuse: obstacleIn(exchange) });
    if (trials.length === 0) throw new Blocked("the server opens no second stream, whatever its Origin");
    return trials;
  },
});

export function judgeForeignOrigins(
  { revision, transport, fail }: Judge<Clause>,
  trials: OriginTrial[],
): LateVerdict | void {
  const judge = (): void => {
    for (const trial of trials.filter(({ served }) => served)) {
      const { exchange, sending = exchange.request.method } = trial;
      fail(sending, `${describeTrial(trial)} was served: ${describeResponse(exchange)}.`, exchange);
    }
  };
  if (revision !== "2024-11-05" || transport !== "streamable-http") return judge();
  return ({ accepted }) => {
    // Streamable HTTP brings the duty with it. It is reported under 2024-11-05 only when no revision of its own is spoken.
    if (accepted.size > 1) throw new Skip("Streamable HTTP is judged under the revisions that define it");
    judge();
  };
}

async function tryPosts(client: Client, usual: HttpExchange, origins: string[]): Promise<OriginTrial[]> {
  const trials = await untilServed(origins, async (Origin) => {
    const exchange = await exchangeWith(client, postOf(client, { Origin }), [401, 403, 429, 503]);
    return { exchange, served: servedLike(usual, exchange) };
  });
  // After DNS rebinding the page's own name is in both headers, which gets past a comparison of the two.
  if (client.http.origin.isLoopback && origins.length > 1 && !trials.some(({ served }) => served)) {
    const Host = `foreign.example:${client.http.origin.url.port || 80}`;
    const exchange = await exchangeWith(
      client,
      postOf(client, { Host, Origin: `http://${Host}` }),
      [401, 403, 429, 503],
    );
    // It may be refused for its Host, with any status.
    if (servedLike(usual, exchange)) trials.push({ exchange, served: true });
  }
  // A refusal counts only while the usual request still works.
  if (trials.some(({ served, exchange }) => !served && exchange.status !== 403)) await usualPost(client);
  return trials;
}

async function tryGets(client: Client, origins: string[]): Promise<OriginTrial[]> {
  if (!client.http.sse) {
    // Many servers allow a session one standing stream.
    client.http.streamable.listening?.close();
    await usualPost(client);
  }
  const trials = await untilServed(origins, async (Origin) => {
    const exchange = await headOfGet(client, { Origin });
    return { exchange, served: isStream(exchange) };
  });
  const plain = ({ served, exchange }: OriginTrial): boolean => served || obstacleIn(exchange) !== undefined;
  if (trials.every(plain) || isStream(await headOfGet(client))) {
    return trials.filter(({ exchange }) => exchange.status !== 409);
  }
  return trials.filter(plain);
}

function openingOf({ greeting }: Client, someOf: SendContext["someOf"]): SafeRequest[] {
  return someOf(greeting.reply ? [greeting.reply.request] : [], 0);
}

/** What else a client sends may be refused for what it is, so only being served tells. */
async function servedAmong(client: Client, requests: SafeRequest[], sendings: Sending[]): Promise<OriginTrial[]> {
  const served: OriginTrial[] = [];
  for (const { method, params } of requests) {
    const opens = method === "initialize" && { [HEADER.session]: undefined, [HEADER.version]: undefined };
    const exchange = await client.open(postOf(client, { Origin: PLAINLY_FOREIGN, ...opens }, method, params));
    exchange.close();
    await endIssued(client, exchange);
    if (isSuccess(exchange)) served.push({ exchange, served: true, sending: method });
  }
  for (const sending of sendings.filter((one) => one !== "GET")) {
    const Origin = sending === "notification" ? ENDS_LIKE_LOCAL : PLAINLY_FOREIGN;
    const exchange = await sendAs(client, sending, { Origin });
    if (isSuccess(exchange))
      served.push({ exchange, served: true, sending: sending === "DELETE" ? sending : `a ${sending}` });
  }
  return served;
}

async function untilServed(
  origins: string[],
  attempt: (origin: string) => Promise<OriginTrial>,
): Promise<OriginTrial[]> {
  const trials: OriginTrial[] = [];
  for (const origin of origins) {
    const trial = await attempt(origin);
    // The plainest origin that is served makes the clearest finding.
    const plain = trial.served ? await attempt(PLAINLY_FOREIGN) : undefined;
    trials.push(plain?.served ? plain : trial);
    if (trial.served || trial.exchange.status === undefined) break;
  }
  return trials;
}
