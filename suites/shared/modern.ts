import {
  Blocked,
  dig,
  isObject,
  LIST_KINDS,
  LISTS,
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

/**
 * Methods that give a result when they are asked properly, so that a change to `_meta` is the only possible cause of
 * another answer. Discovery and a list often take different paths through a server.
 */
export async function workingMethods(client: Client): Promise<string[]> {
  const methods = client.greeting.reply?.result ? ["server/discover"] : [];
  const kind = LIST_KINDS.find((candidate) => client.declares(LISTS[candidate].capability));
  if (kind && (await client.list(kind)).pages[0]?.result) methods.push(LISTS[kind].method);
  if (methods.length === 0) throw new Blocked("no request gets a result: see discover/implemented");
  return methods;
}

/** Sends a request that the server may drop or exit on, and leaves the verdict on that to the rule. */
export async function tryFaulty(client: Client, method: string, params: JsonObject, faulty: string): Promise<Answer> {
  const request = client.start(method, params, { faulty });
  try {
    return (
      (await client.replyIfAny(request)) ??
      new Unanswered(request, "silence", { what: "answered a later request only" })
    );
  } catch (thrown) {
    if (!(thrown instanceof Unanswered) || thrown.kind !== "ended") throw thrown;
    return client.connection.replyIfAny(request) ?? new Unanswered(request, "ended", thrown);
  }
}
