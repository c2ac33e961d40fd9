import {
  deferred,
  Missed,
  obstacleIn,
  paramsIn,
  Skip,
  traffic,
  Unanswered,
  type Call,
  type Client,
  type JsonObject,
  type Message,
} from "../../harness/api.js";
import type { Protocol } from "../../schemas/protocol.js";
import { FOREIGN_URI, isWebUri } from "./missing-resource.js";
import { uriFault } from "../shared/uri.js";

export const LISTEN = "subscriptions/listen";
export const ACKNOWLEDGED = "notifications/subscriptions/acknowledged";
export const NO_SUBSCRIPTION = "no subscription was opened";

/** The change notifications, each with the filter field that asks for it and the capability that offers it. */
export const CHANGES = [
  { method: "notifications/tools/list_changed", field: "toolsListChanged", capability: "tools.listChanged" },
  { method: "notifications/prompts/list_changed", field: "promptsListChanged", capability: "prompts.listChanged" },
  {
    method: "notifications/resources/list_changed",
    field: "resourcesListChanged",
    capability: "resources.listChanged",
  },
  { method: "notifications/resources/updated", field: "resourceSubscriptions", capability: "resources.subscribe" },
] as const;

interface Attempt {
  readonly request: Call;
  /** The acknowledgement, or what came in its place. */
  readonly opening: Message | Unanswered;
  /** The response that had ended it by the time the checker cancelled it. */
  readonly closing: Message | undefined;
}

/** What an acknowledgement grants. */
export function grantedIn(protocol: Protocol, opening: Message | Unanswered) {
  const params = opening instanceof Unanswered ? undefined : paramsIn(protocol, ACKNOWLEDGED, opening);
  return params && (params.notifications ?? {});
}

const UPDATE_MS = 250;

/** Gives a server that lets resources be watched a moment to update one by itself. */
export function nextUpdate(client: Client): Promise<Message | undefined> {
  return client.waitFor(({ body }) => body.method === "notifications/resources/updated", UPDATE_MS);
}

export async function watchableUris(client: Client): Promise<string[]> {
  const resources = client.declares("resources.subscribe") ? await client.items("resources") : [];
  return [...new Set(resources.map(({ uri }) => uri).filter((uri) => !isWebUri(uri) && !uriFault(uri)))];
}

/** A filter's entry for each change that the server offers, with so many resources at most. */
export async function offeredChanges(client: Client, mostResources: number): Promise<[string, unknown][]> {
  const offered = CHANGES.filter(({ capability }) => client.declares(capability));
  const listed = await watchableUris(client);
  const uris = listed.length > 0 ? listed.slice(0, mostResources) : [FOREIGN_URI];
  return offered.map(({ field }) => [field, field === "resourceSubscriptions" ? uris : true]);
}

async function filtersFor(client: Client): Promise<JsonObject[]> {
  const entries = await offeredChanges(client, 1);
  if (entries.length === 0) return [];
  // The second leaves out what the first asks for, which shows a server that mixes them up or reads false as true.
  return [
    Object.fromEntries(entries.slice(0, 1)),
    { ...Object.fromEntries(entries.slice(1)), toolsListChanged: false },
  ];
}

export async function openSubscription(
  client: Client,
  id: string | number,
  notifications: JsonObject,
): Promise<Omit<Attempt, "closing">> {
  const acknowledgement = deferred<Message>();
  // They are opened one by one, so the next acknowledgement is this one's whatever id it names.
  const stop = client.connection.observe((_frame, messages) => {
    const found = messages.find((message) => "method" in message && message.method === ACKNOWLEDGED);
    if (found) acknowledgement.resolve(found);
  });
  const request = client.start(LISTEN, { notifications, _meta: { progressToken: `listen-${id}` } }, { id });
  const opening = await Promise.race([acknowledgement.promise, client.connection.replyTo(request)]).finally(stop);
  return { request, opening };
}

async function listenAndCancel(client: Client, filters: JsonObject[]): Promise<Attempt[]> {
  const { connection } = client;
  const opened: Omit<Attempt, "closing">[] = [];
  let attempts: Attempt[];
  try {
    for (const filter of filters) {
      const { request, opening } = await openSubscription(client, connection.nextId(), filter);
      opened.push({ request, opening });
      if (opening instanceof Unanswered && opening.kind === "ended") throw opening;
      if (opening.kind !== "notification") break;
    }
    if (opened.length === 0) return [];
    await client.sync();
    attempts = opened.map((attempt) => ({ ...attempt, closing: connection.replyIfAny(attempt.request) }));
  } finally {
    for (const { request, opening } of opened) {
      const over = opening.kind === "refused" || connection.replyIfAny(request) || request.frame.http?.end;
      if (!over) client.notify("notifications/cancelled", { requestId: request.body.id });
    }
  }
  // Two round trips let the race with the cancellation run out, and the third shows what still comes.
  if (!connection.http) for (let trip = 0; trip < 3; trip++) await client.sync();
  return attempts;
}

/** Opens two subscriptions side by side and cancels them. None if no change is declared. */
export const subscriptions = traffic({
  name: "the subscriptions",
  needs: { turn: "ordered" },
  run: async ({ client }) => listenAndCancel(client, await filtersFor(client)),
});

/** A listen that was acknowledged, if any, to be sent again with a fault. It has a handler of its own in most servers. */
export const listenRequests = traffic({
  name: "a listen request",
  uses: { subscriptions },
  async run({ subscriptions: attempts }) {
    const [first] = attempts;
    // Beside one that stays open, it could be refused as one too many.
    if (!first || !takesSeveral(attempts)) return [];
    const { params, frame } = first.request;
    return [{ method: LISTEN, params: { notifications: params.notifications }, post: frame.http }];
  },
});

export function takesSeveral([first, second]: Attempt[]): boolean {
  return second?.opening.kind === "notification" && !first?.closing;
}

export function judgeable([first, ...rest]: Attempt[]): [Attempt, ...Attempt[]] {
  if (!first) throw new Skip("neither listChanged nor subscribe is declared");
  if (first.opening instanceof Unanswered && first.opening.exchange) {
    const obstacle = obstacleIn(first.opening.exchange);
    if (obstacle) throw new Missed(obstacle);
  }
  return [first, ...rest];
}
