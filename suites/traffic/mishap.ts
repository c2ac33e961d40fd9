import {
  describeReply,
  describeResponse,
  dig,
  isSuccess,
  keepUnanswered,
  quote,
  traffic,
  Unanswered,
  type Call,
  type Client,
  type Exhibit,
  type Reply,
  type Stray,
} from "../../harness/api.js";

/** What became of a harmless request that was sent in an unusual way, in place of the usual reply. */
export interface Mishap {
  /** `fatal` means that the connection is of no further use. */
  readonly kind: "fatal" | "ignored" | "unmatched" | "refused";
  /** Reads on after "the server". */
  readonly what: string;
  readonly exhibits: readonly Exhibit[];
  /** The response that came in place of the reply. */
  readonly stray?: Stray;
}

/** Reads on after "the server". */
export function describeLoss({ kind, what }: Unanswered): string {
  return kind === "ended" ? what : "stopped answering";
}

/** A server that does not answer the usual way either is not to be blamed for an unusual one. */
export const usualReply = traffic({
  name: "an ordinary request",
  run: ({ client }) => client.request(client.harmlessMethod),
});

/** The usual reply if it came on this very connection, or else a new one. */
export async function onThisConnection(client: Client, usual: Reply): Promise<Reply> {
  return client.connection.replyIfAny(usual.request) ?? client.request(client.harmlessMethod);
}

/**
 * Follows up the requests that `send` makes for the client's harmless method, and gives the first mishap.
 * It needs the connection to itself, and its caller uses `usualReply`.
 */
export async function mishapOf(client: Client, send: () => Call[] | Promise<Call[]>): Promise<Mishap | undefined> {
  let stray: Stray | undefined;
  const stop = client.connection.observe((_frame, messages) => {
    stray ??= messages.filter((message) => message.kind === "stray").find(({ cause }) => cause !== "repeated");
  });
  const requests = (await send()).filter(({ kind }) => kind === "request");
  const sent = requests.slice(0, 1);
  const replies = await Promise.all(requests.map((request) => client.replyIfAny(request)))
    .catch(keepUnanswered)
    .finally(stop);

  if (replies instanceof Unanswered) {
    return { kind: "fatal", what: describeLoss(replies), exhibits: [...sent, event(describeLoss(replies))] };
  }
  const answered = replies.filter((reply) => reply !== undefined);
  if (answered.length === requests.length) return refusalAmong(client, answered);
  if (answered.length > 0) {
    const what = `answered only ${answered.length} of the ${requests.length} requests`;
    return { kind: "ignored", what, exhibits: answered.slice(0, 1) };
  }
  if (stray) return { kind: "unmatched", what: describeStray(stray), exhibits: [...sent, stray.frame], stray };
  const post = sent[0]?.frame.http;
  if (post?.status !== undefined && !isSuccess(post)) {
    return { kind: "ignored", what: `gave ${describeResponse(post)} with no JSON-RPC response`, exhibits: [post] };
  }
  return { kind: "ignored", what: "sent no response", exhibits: [...sent, event("answered only a later request")] };
}

/** An error counts only if the usual request succeeds right after it, which rules out a rate limit. */
async function refusalAmong(client: Client, replies: Reply[]): Promise<Mishap | undefined> {
  const refusal = replies.find(({ error }) => error);
  if (!refusal || (await client.request(client.harmlessMethod)).error) return undefined;
  const what = `answered ${refusal.request.method} with ${describeReply(refusal)} instead of the usual result`;
  return { kind: "refused", what, exhibits: [refusal] };
}

function describeStray({ body }: Stray): string {
  const code = dig(body, "error", "code");
  // That is the right id for an answer to input that was not understood.
  if (typeof code === "number" && (body.id ?? null) === null)
    return `refused it with error ${code} (${quote(dig(body, "error", "message"))})`;
  const id = "id" in body ? `the id ${quote(body.id)}` : "no id";
  return `sent ${body.error ? "an error" : "a response"} with ${id}, which matches no request`;
}

function event(what: string): Exhibit {
  return { kind: "event", text: `the server ${what}` };
}
