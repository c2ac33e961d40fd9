import type { Client } from "../client/client.js";
import { isUnrouted, LIST_KINDS, LISTS, readList, type Listing, type ListKind } from "../client/lists.js";
import { describeReply } from "../wire/message.js";
import { Missed, Unanswered } from "../wire/outcomes.js";
import type { Step } from "./steps.js";

/** The first reading of each declared list under one revision. */
export class ListReading {
  readonly items: Partial<Record<ListKind, Listing["items"]>> = {};
  /** Why a declared list is not known to its end. */
  readonly unread = new Map<ListKind, string>();

  readonly #client: Client;

  constructor(client: Client) {
    this.#client = client;
  }

  steps(): Step[] {
    const kinds = LIST_KINDS.filter((kind) => this.#client.declares(LISTS[kind].capability));
    for (const kind of kinds) this.unread.set(kind, `${LISTS[kind].method} got no reply`);
    return kinds.map((kind) => this.#stepFor(kind));
  }

  #stepFor(kind: ListKind): Step {
    const { method } = LISTS[kind];
    const run = async (): Promise<void> => {
      const { items, pages, end } = await readToTheEnd(this.#client, kind).catch((thrown: unknown) => {
        if (thrown instanceof Error)
          this.unread.set(kind, (thrown instanceof Unanswered && thrown.excuse) || thrown.message);
        throw thrown;
      });
      this.items[kind] = items;
      this.unread.delete(kind);
      const last = pages.at(-1);
      if (end === "limit") this.unread.set(kind, `${method} had not ended after ${pages.length} pages`);
      // A list without a handler has no items for any client, which is a rule's finding.
      if (!last?.error || (pages.length === 1 && isUnrouted(last))) return;
      this.unread.set(kind, `${method} got ${describeReply(last)}`);
      if (pages.length === 1) throw new Missed(`${method} got ${describeReply(last)}`);
    };
    return { name: method, turn: "lists", scores: [], run };
  }
}

/** A cursor may go stale once, when the data changes under it. */
async function readToTheEnd(client: Client, kind: ListKind): Promise<Listing> {
  const listing = await client.listAfresh(kind);
  return listing.end === "error" && listing.pages.length > 1 ? readList(client, kind) : listing;
}
