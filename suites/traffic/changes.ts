import { allowsCalls, LISTS, readList, traffic, type Call, type Client, type Listing } from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { standingStream } from "../shared/http.js";
import { CHANGEABLE, differ, readingOf, type Changeable } from "../shared/listings.js";
import { grantedIn, openSubscription, subscriptions, takesSeveral } from "./subscriptions.js";

export function announcementOf(kind: Changeable): string {
  return `notifications/${kind}/list_changed`;
}

export async function readChangeable(client: Client): Promise<Map<Changeable, Listing>> {
  const listings = new Map<Changeable, Listing>();
  for (const kind of CHANGEABLE)
    if (client.declares(LISTS[kind].capability)) listings.set(kind, await readList(client, kind));
  return listings;
}

/** Listens for changes, and reads the lists, just before the calls that the user allowed. */
export const watchedLists = traffic({
  name: "the lists before the calls",
  needs: { turn: "ordered" },
  uses: { tried: () => subscriptions },
  async run({ client, settings, tried }) {
    if (!allowsCalls(settings.calls)) return undefined;
    const { connection } = client;
    const offered = CHANGEABLE.filter((kind) => client.declares(`${kind}.listChanged`));
    const open: Call[] = [];
    let listened = !connection.http || connection.http.sse || (await standingStream(client)) ? offered : [];
    if (eraOf(client.revision) === "modern") {
      listened = [];
      // The first subscription wants no list, and shows a server that tells everyone. Some take only one.
      const attempts = await tried();
      const all = Object.fromEntries(offered.map((kind) => [`${kind}ListChanged`, true]));
      const filters = [...(takesSeveral(attempts) ? [{ toolsListChanged: false }] : []), all];
      for (const filter of attempts[0]?.opening.kind === "notification" ? filters : []) {
        const { request, opening } = await openSubscription(client, connection.nextId(), filter);
        open.push(request);
        listened = offered.filter((kind) => grantedIn(client.protocol, opening)?.[`${kind}ListChanged`]);
      }
    }
    const heard = new Set<string>();
    connection.observe((_frame, messages) => {
      for (const message of messages)
        if (message.kind === "notification" && CHANGEABLE.some((kind) => announcementOf(kind) === message.method))
          heard.add(message.method);
    });
    return { connection, open, listened, heard, before: await readChangeable(client) };
  },
});

/** A server may gather changes for a while before it announces them. */
const LONGEST_DEBOUNCE_MS = 3000;

export interface ListChange {
  readonly kind: Changeable;
  readonly before: Listing;
  readonly after: Listing;
  readonly isAnnounced: boolean;
  /** The checker could have heard of it throughout. */
  readonly wasListening: boolean;
}

/** The lists that had other items after the calls than before. */
export const listChanges = traffic({
  name: "the lists after the calls",
  needs: { call: true },
  uses: { watchedLists },
  async run({ client, watchedLists: watched }): Promise<ListChange[]> {
    if (!watched || watched.connection !== client.connection) return [];
    const { connection, open, listened, heard } = watched;
    const isOpen = (request: Call): boolean => !connection.replyIfAny(request) && !request.frame.http?.end;
    try {
      const changed = [...(await readChangeable(client))].flatMap(([kind, after]) => {
        const before = watched.before.get(kind);
        const comparable = before?.end === "complete" && after.end === "complete";
        return comparable && differ(readingOf(before, kind), readingOf(after, kind)) ? { kind, before, after } : [];
      });
      const isAwaited = ({ kind }: { kind: Changeable }): boolean =>
        listened.includes(kind) && !heard.has(announcementOf(kind));
      if (changed.some(isAwaited))
        await client.waitFor(() => !changed.some(isAwaited), Math.min(connection.timeoutMs, LONGEST_DEBOUNCE_MS));
      const stillHears = open.length > 0 ? open.slice(-1).every(isOpen) : !connection.http?.streamable.listening?.end;
      return changed.map((change) => ({
        ...change,
        isAnnounced: heard.has(announcementOf(change.kind)),
        wasListening: stillHears && listened.includes(change.kind),
      }));
    } finally {
      for (const { body } of open.filter(isOpen)) client.notify("notifications/cancelled", { requestId: body.id });
    }
  },
});
