import type { Client } from "../../harness/client.js";
import type { Reply } from "../../harness/conversation.js";
import { describeReply, ERROR } from "../../harness/expect.js";
import { objectsIn, type JsonObject } from "../../harness/json.js";
import { LIST_KINDS, LISTS, readList, type Listing, type ListKind } from "../../harness/lists.js";
import { Blocked, Skip } from "../../harness/outcomes.js";

/**
 * Runs a check on each declared list whose first page came. The rule is blocked or skipped only when
 * that goes for every list.
 */
export async function checkEachList(
  client: Client,
  check: (kind: ListKind, listing: Listing, method: string) => void | Promise<void>,
): Promise<void> {
  const kinds = LIST_KINDS.filter((kind) => client.declares(LISTS[kind].capability));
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

/** A second reading, once for all rules. Data may change between pages, so what one reading shows proves little. */
export function readAgain(client: Client, kind: ListKind): Promise<Listing> {
  return client.once(`list ${kind} again`, () => readList(client, kind));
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
