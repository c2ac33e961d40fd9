import type { Plant } from "./definition.js";
import { type Fields, isObject, META, type Request } from "./jsonrpc.js";
import type { Peer } from "./peer.js";
import { editMessage, onRequest } from "./plants.js";
import { closeListeners } from "./subscriptions.js";

export const LISTEN = "subscriptions/listen";

export function tagged(id: unknown, params: Fields = {}): Fields {
  return { ...params, _meta: { [META.subscriptionId]: id } };
}

export function afterAcknowledging(act: (request: Request, peer: Peer) => unknown): Plant {
  return onRequest(LISTEN, (request, peer, next) => {
    const result = next();
    if (peer.listeners.has(request.id)) act(request, peer);
    return result;
  });
}

export function editAcknowledgement(edit: (params: Fields) => unknown): Plant {
  return editMessage(({ method, params }) => {
    if (method === "notifications/subscriptions/acknowledged" && isObject(params)) edit(params);
  });
}

export const endsAtOnce = afterAcknowledging((_request, peer) => closeListeners(peer));
