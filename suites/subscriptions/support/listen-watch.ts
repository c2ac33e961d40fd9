import { dig, META, type Call, type Listeners, type Message } from "../../../harness/api.js";
import { ACKNOWLEDGED, CHANGES, LISTEN } from "../../traffic/subscriptions.js";

export const REQUEST_SCOPED = new Set(["notifications/progress", "notifications/message"]);

/** A server may take messages out of order, so one round trip after a cancellation does not yet prove it read. */
const RACE_ROUND_TRIPS = 2;
/** Even then, what it had queued may take this long to go out. */
export const RACE_MS = 250;

interface Subscription {
  readonly request: Call;
  /** `cancelled` only once the server must have read that. */
  state: "open" | "cancelled" | "closed";
  /** The first message on it. */
  first?: Message;
  acknowledged?: true;
  race?: { trips: number; sent: Set<Call>; endedAt?: number };
  /** A request that was sent `RACE_MS` after it became `cancelled` has been answered. */
  drained?: true;
}

export function tagOf({ body }: Message): unknown {
  return dig(body.params ?? body.result, "_meta", META.subscriptionId);
}

/** What the checker asked for in one field of the filter: `true`, or URIs. */
export function wishesOf({ request }: Subscription, field: string): unknown[] {
  return [dig(request.params, "notifications", field) || []].flat();
}

/** An update may name a part of a watched resource, so any URI in the filter will do. */
export function wants(subscription: Subscription, method: string): boolean {
  return CHANGES.some((change) => change.method === method && wishesOf(subscription, change.field).length > 0);
}

/** A reply goes by its id, a stream's message by the stream, and the rest by their tag, read leniently. */
function ownerOf(message: Message, all: readonly Subscription[]): Subscription | undefined {
  if (message.kind === "reply") return all.find(({ request }) => request === message.request);
  const { http } = message.frame;
  if (http) return all.find(({ request }) => request.frame === http.carries);
  const tag = tagOf(message);
  const named = all.find(({ request }) => String(request.body.id) === (typeof tag === "number" ? String(tag) : tag));
  if (!("method" in message) || message.method !== ACKNOWLEDGED) return named;
  const waiting = all.filter(({ acknowledged, state }) => !acknowledged && state === "open");
  return named && !named.acknowledged ? named : (waiting[0] ?? named);
}

/** Listeners that show `inspect` each notification and reply, with the subscription that it is on as that stood before. */
export function watchSubscriptions(
  inspect: (message: Message, owner: Subscription | undefined, all: readonly Subscription[]) => void,
): Required<Pick<Listeners, "clientMessage" | "message">> {
  const all: Subscription[] = [];
  return {
    clientMessage(message) {
      if (!("method" in message)) return;
      if (message.method === LISTEN) all.push({ request: message, state: "open" });
      for (const { race } of all)
        if (message.kind === "request" && performance.now() - (race?.endedAt ?? Infinity) >= RACE_MS)
          race?.sent.add(message);
      for (const subscription of all.filter(({ state }) => state === "open")) {
        if (message.kind === "request") subscription.race?.sent.add(message);
        else if (
          message.method === "notifications/cancelled" &&
          message.params.requestId === subscription.request.body.id
        ) {
          subscription.race = { trips: 0, sent: new Set() };
        }
      }
    },
    message(message) {
      if (message.kind !== "notification" && message.kind !== "reply") return;
      const owner = ownerOf(message, all);
      inspect(message, owner, all);
      if (owner) owner.first ??= message;
      if (message.kind !== "reply") {
        if (owner && message.method === ACKNOWLEDGED) owner.acknowledged = true;
        return;
      }
      if (owner?.state === "open") owner.state = "closed";
      for (const subscription of all) {
        const { state, race } = subscription;
        if (state === "closed" || !race?.sent.has(message.request)) continue;
        race.sent.clear();
        if (state === "cancelled") subscription.drained = true;
        else if (++race.trips === RACE_ROUND_TRIPS) {
          subscription.state = "cancelled";
          race.endedAt = performance.now();
        }
      }
    },
  };
}
