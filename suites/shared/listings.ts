import {
  Blocked,
  describeReply,
  ERROR,
  LIST_KINDS,
  LISTS,
  objectsIn,
  Skip,
  type Client,
  type JsonObject,
  type Listing,
  type ListKind,
  type Reply,
} from "../../harness/api.js";

/**
 * Runs a check on each declared list whose first page came. The rule is blocked or skipped only when
 * that goes for every list.
 */
export async function checkEachList(
  client: Client,
  check: (kind: ListKind, listing: Listing, method: string) => void | Promise<void>,
  choose: (kinds: ListKind[]) => ListKind[] = (all) => all,
): Promise<void> {
  const kinds = choose(LIST_KINDS.filter((kind) => client.declares(LISTS[kind].capability)));
  const obstacles: Error[] = [];
  const unrouted: Error[] = [];
  for (const kind of kinds) {
    try {
      await check(kind, served(await client.list(kind)), LISTS[kind].method);
    } catch (thrown) {
      if (!(thrown instanceof Skip || thrown instanceof Blocked)) throw thrown;
      // A list without a handler has a rule of its own, and says nothing about the others.
      const [first] = (await client.list(kind).catch(() => undefined))?.pages ?? [];
      (first?.error?.code === ERROR.methodNotFound ? unrouted : obstacles).push(thrown);
    }
  }
  if (obstacles.length + unrouted.length < kinds.length) return;
  throw (
    obstacles.find((obstacle) => obstacle instanceof Blocked) ??
    obstacles[0] ??
    unrouted[0] ??
    new Skip("no list is declared")
  );
}

/** @throws {Blocked} if the first page was refused. */
export function served(listing: Listing): Listing {
  const [first] = listing.pages;
  if (first?.error) throw new Blocked(`${first.request.method} got ${describeReply(first)}`);
  return listing;
}

/** @throws {Blocked} unless it was read to its end. */
export function whole(listing: Listing): Listing {
  if (served(listing).end === "complete") return listing;
  const rule = listing.end === "error" ? "pagination/cursor-accepted" : "pagination/ends";
  throw new Blocked(`a list could not be read to its end: see ${rule}`);
}

/** @throws {Skip} if the server issued no cursor. */
export function paged(listing: Listing): Listing {
  if (listing.pages.length === 1) throw new Skip("no list has a second page");
  return listing;
}

export function itemsOn(page: Reply, kind: ListKind): JsonObject[] {
  return objectsIn(page.result?.[kind]);
}

/** What tells the items apart, in their order. */
export function keysOf(items: JsonObject[], kind: ListKind): string[] {
  return items.map((item) => JSON.stringify(item[LISTS[kind].key] ?? null));
}

export function sameMembers(some: string[], others: string[]): boolean {
  return some.toSorted().join() === others.toSorted().join();
}

export const CHANGEABLE = ["tools", "prompts", "resources"] as const;
export type Changeable = (typeof CHANGEABLE)[number];

export interface Reading {
  readonly names: string[];
  readonly page: Listing["pages"];
}

export function readingOf(listing: Listing, kind: Changeable): Reading {
  return { names: keysOf(whole(listing).items, kind), page: listing.pages.slice(0, 1) };
}

export function differ(one: Reading, other: Reading): boolean {
  return !sameMembers(one.names, other.names);
}
