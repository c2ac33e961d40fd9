import {
  Blocked,
  LIST_KINDS,
  LISTS,
  NO_SUCH_NAME,
  traffic,
  type JsonObject,
  type Reply,
  type SendContext,
} from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { completions } from "./completions.js";
import { DIGITS_ID, idTrial } from "./ids.js";
import { usualReply } from "./mishap.js";
import { orNone, promptGets, resourceReads, type Sample } from "./samples.js";
import { listenRequests } from "./subscriptions.js";

/** A request that got a result and may be sent again. */
export interface ServedRequest {
  readonly method: string;
  readonly params: JsonObject;
  readonly usual: Reply;
}

/** One for each list, and for each of get, read and complete. A duty can hold for one method and break for the next. */
export const servedRequests = traffic({
  name: "a request of each method",
  // By then another step has answered for whatever was lost.
  needs: { turn: "ordered" },
  uses: { gets: () => promptGets, reads: () => resourceReads, completed: () => completions },
  async run({ client, gets, reads, completed }): Promise<ServedRequest[]> {
    const kinds = LIST_KINDS.filter((kind) => client.declares(LISTS[kind].capability));
    const byMethod = await Promise.all([
      ...kinds.map((kind) => orNone(client.list(kind).then(({ pages }) => pages.slice(0, 1)))),
      ...[gets, reads, completed].map((fetch) => orNone(fetch().then(smallestFirst))),
    ]);
    return byMethod.flatMap((replies) => {
      const usual = replies.find(({ result }) => result && result.resultType !== "input_required");
      if (!usual) return [];
      const { _meta, ...params } = usual.request.params;
      return { method: usual.request.method, params, usual };
    });
  },
});

/** The same with discovery first, so that a change to `_meta` or a header is the only cause of another answer. */
export const modernRequests = traffic({
  name: "a modern request of each method",
  uses: { servedRequests },
  async run({ client: { greeting }, servedRequests: served }): Promise<ServedRequest[]> {
    const discovery = greeting.reply?.result ? [{ method: "server/discover", params: {}, usual: greeting.reply }] : [];
    if (discovery.length + served.length > 0) return [...discovery, ...served];
    throw new Blocked("no request gets a result: see discover/implemented");
  },
});

/** The same with a listen, for a fault that has to be refused. */
export const refusableRequests = traffic({
  name: "a modern request of each method, and a listen",
  uses: { modernRequests, listens: () => listenRequests },
  run: async ({ modernRequests: requests, listens }): Promise<Omit<ServedRequest, "usual">[]> => [
    ...requests,
    ...(await orNone(listens())),
  ],
});

/** The duties that hold for every method of a modern server. */
const DUTIES = [
  "no method",
  "capabilities",
  "other method",
  "version",
  "other version",
  "clientInfo",
  "level",
] as const;

/** The methods on which to try a duty. Where there is no room for all, the later methods share out the duties. */
export function methodsFor<T>(duty: (typeof DUTIES)[number], requests: readonly T[], { hasRoom }: SendContext): T[] {
  const isItsTurn = (index: number): boolean => (requests.length - 1 - index) % DUTIES.length === DUTIES.indexOf(duty);
  // What a fifth revision costs is enough for the faults that must be refused.
  const triesAll = duty === "clientInfo" || duty === "level" ? hasRoom() : hasRoom(4);
  return requests.filter((_request, index) => index < 2 || triesAll || isItsTurn(index));
}

function smallestFirst(samples: readonly Sample[]): Reply[] {
  return samples.map(({ reply }) => reply).sort((a, b) => (a.frame.bytes ?? 0) - (b.frame.bytes ?? 0));
}

/** A step of its own, since the trial may leave the server dead. */
const takesStringIds = traffic({
  name: "a request with a string id",
  needs: { turn: "harmful" },
  uses: { tryId: idTrial },
  async run({ tryId, someOf }) {
    return someOf([DIGITS_ID], 0).length > 0 && !(await tryId(DIGITS_ID));
  },
});

export interface Repeat extends Omit<ServedRequest, "usual"> {
  readonly usual: Reply | undefined;
  readonly reply: Reply;
}

/**
 * Each method once more, after all the others, and as another client may send it: with a string of digits as its id
 * and an integer as its progress token.
 */
export const repeats = traffic({
  name: "each method once more",
  needs: { turn: "harmful" },
  uses: { servedRequests, takesStringIds },
  async run({ client, servedRequests: served, takesStringIds: asString, someOf, hasRoom }): Promise<Repeat[]> {
    const requests: Omit<Repeat, "reply">[] = served.filter(
      // Where there is no room, the later lists are repeated in one era only.
      ({ method }, index) =>
        hasRoom() || index === 0 || !method.endsWith("/list") || eraOf(client.revision) === "legacy",
    );
    requests.push({ method: client.harmlessMethod, params: {}, usual: undefined });
    // It runs no tool, and takes the path of an error.
    if (client.declares("tools"))
      requests.push({ method: "tools/call", params: { name: NO_SUCH_NAME, arguments: {} }, usual: undefined });
    const sent: Repeat[] = [];
    for (const request of someOf(requests)) {
      const number = client.connection.nextId();
      // Hosts use both types of token, and the first get and read had a string.
      const progressToken = request.usual ? 900_100 + number : `token-${number}`;
      const params = { ...request.params, _meta: { progressToken } };
      const id = asString ? String(number) : number;
      sent.push({ ...request, reply: await client.request(request.method, params, { id }) });
    }
    return sent;
  },
});

/** By method, a POST of this connection that carried its own response. */
export const postsOfEachMethod = traffic({
  name: "a POST of each method",
  uses: { repeats, usualReply },
  run: async ({ client, calls, repeats: again, usualReply: usual }) =>
    new Map(
      [client.greeting.reply, usual, ...again.map(({ reply }) => reply), ...calls.map(({ last }) => last)].flatMap(
        (reply) =>
          reply?.frame.http?.purpose === "message" ? [[reply.request.method, reply.frame.http] as const] : [],
      ),
    ),
});
