import type { Call } from "./definition.js";
import { type Fields, INVALID_PARAMS, META, type Request, requireObject, requireString, rpcError } from "./jsonrpc.js";
import type { Peer } from "./peer.js";

const LISTS = ["tools", "prompts", "resources"] as const;

/** An open `subscriptions/listen` request. */
export interface Listener {
  readonly request: Request;
  /** The part of the client's filter that was acknowledged. */
  readonly filter: Fields;
  /** Lets the request finish. */
  close(): void;
}

function tag({ id }: Request): Fields {
  return { _meta: { [META.subscriptionId]: id } };
}

/** Acknowledges at once, and gives its result only when the subscription ends. */
export async function listen({ request, params, peer, server }: Call): Promise<Fields> {
  const wanted = requireObject(params.notifications, "notifications");
  const filter: Fields = {};
  for (const list of LISTS) {
    const key = `${list}ListChanged`;
    if (wanted[key] === true && server.capabilities[list]?.listChanged) filter[key] = true;
  }
  const uris = wanted.resourceSubscriptions;
  if (uris !== undefined) {
    if (!Array.isArray(uris)) throw rpcError(INVALID_PARAMS, "resourceSubscriptions must be an array");
    for (const uri of uris) requireString(uri, "Each of resourceSubscriptions");
    if (server.capabilities.resources?.subscribe) filter.resourceSubscriptions = uris;
  }
  peer.notify("notifications/subscriptions/acknowledged", { ...tag(request), notifications: filter }, request);
  await new Promise<void>((close) => peer.listeners.set(request.id, { request, filter, close }));
  peer.listeners.delete(request.id);
  return tag(request);
}

/** One page of the spec asks for a cancellation when the server ends a subscription, another for a result. Both go. */
export function closeListeners(peer: Peer): void {
  for (const listener of peer.listeners.values()) {
    const { request } = listener;
    peer.notify("notifications/cancelled", { ...tag(request), requestId: request.id }, request);
    listener.close();
  }
}

/** Tells whoever may hear it, in either era, that a list changed. */
export function announceListChanged(peer: Peer, list: (typeof LISTS)[number]): void {
  const method = `notifications/${list}/list_changed`;
  if (peer.initialized && peer.server.capabilities[list]?.listChanged) peer.notify(method);
  for (const { request, filter } of peer.listeners.values()) {
    if (filter[`${list}ListChanged`]) peer.notify(method, tag(request), request);
  }
}

/** Tells whoever subscribed, in either era, that a resource changed. */
export function announceUpdated(peer: Peer, uri: string): void {
  const method = "notifications/resources/updated";
  if (peer.subscribed.has(uri)) peer.notify(method, { uri });
  for (const { request, filter } of peer.listeners.values()) {
    const uris = filter.resourceSubscriptions;
    if (Array.isArray(uris) && uris.includes(uri)) peer.notify(method, { ...tag(request), uri }, request);
  }
}
