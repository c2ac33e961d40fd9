import {
  dig,
  isObject,
  keepUnanswered,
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
export function tryFaulty(
  client: Client,
  method: string,
  params: JsonObject | undefined,
  faulty: string,
): Promise<Answer> {
  const send = async (mayRenew = true): Promise<Reply> => {
    const { connection } = client;
    const answer = await answerIfAny(client, client.start(method, params, { faulty }));
    if (!(answer instanceof Unanswered)) return answer;
    // A worker may have retired just before it.
    if (answer.orderly && mayRenew && (await client.renew(connection))) return send(false);
    throw answer;
  };
  return client.outlastThrottle(send).catch(keepUnanswered);
}

async function answerIfAny(client: Client, request: Call): Promise<Answer> {
  const { connection } = client;
  try {
    const reply = await client.replyIfAny(request);
    if (reply) return reply;
    if (request.method === "subscriptions/listen" && !request.frame.http?.end) {
      client.notify("notifications/cancelled", { requestId: request.body.id });
      return new Unanswered(request, "silence", { what: "kept the subscription open" });
    }
    // Over Streamable HTTP, the end of its POST tells more.
    if (request.frame.http?.end && !client.http.sse) return await connection.replyTo(request, connection.graceMs);
    return new Unanswered(request, "silence", { what: "answered a later request only" });
  } catch (thrown) {
    if (!(thrown instanceof Unanswered) || thrown.kind !== "ended") throw thrown;
    return connection.replyIfAny(request) ?? new Unanswered(request, "ended", thrown);
  }
}
