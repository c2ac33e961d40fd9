import {
  dig,
  isObject,
  META,
  Unanswered,
  type Answer,
  type Call,
  type Clause,
  type Client,
  type JsonObject,
  type Listeners,
  type MonitorContext,
  type Reply,
} from "../../harness/api.js";
import type { Revision } from "../../schemas/revisions.js";

/** A dual-era server may take any other request for legacy traffic, and the rules on `_meta` judge its refusal. */
export function isModernRequest({ params }: Call, revision: Revision): boolean {
  return dig(params._meta, META.protocolVersion) === revision && isObject(dig(params._meta, META.clientCapabilities));
}

/** Listeners that show `inspect` each error with which the server answers a modern request. */
export function watchErrors(
  { revision, pass }: MonitorContext<Clause>,
  inspect: (code: number, reply: Reply) => void,
): Listeners {
  return {
    message(reply) {
      if (reply.kind !== "reply" || reply.error?.code === undefined) return;
      if (!isModernRequest(reply.request, revision)) return;
      pass();
      inspect(reply.error.code, reply);
    },
  };
}

/** Sends a request that the server may drop or exit on, and leaves the verdict on that to the rule. */
export async function tryFaulty(
  client: Client,
  method: string,
  params: JsonObject | undefined,
  faulty: string,
): Promise<Answer> {
  const request = client.start(method, params, { faulty });
  try {
    return (
      (await client.replyIfAny(request)) ??
      (request.frame.http?.end && !client.http.sse
        ? await client.connection.replyTo(request, client.connection.graceMs)
        : new Unanswered(request, "silence", { what: "answered a later request only" }))
    );
  } catch (thrown) {
    if (!(thrown instanceof Unanswered) || thrown.kind !== "ended") throw thrown;
    return client.connection.replyIfAny(request) ?? new Unanswered(request, "ended", thrown);
  }
}
