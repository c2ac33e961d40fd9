import {
  LISTS,
  objectsIn,
  subjectOf,
  validItems,
  type Clause,
  type ItemOf,
  type JsonObject,
  type ListKind,
  type MonitorContext,
  type ResultReply,
} from "../../harness/api.js";
import { itemExhibits } from "./shape.js";

/**
 * Reports a fault of the item. The text reads on after its name: `has no description`.
 * With `part`, each part of the item can have a finding of its own.
 */
export type Complain = (predicate: string, part?: string) => void;

type Verdicts = Pick<MonitorContext<Clause>, "pass" | "fail">;
type ItemListeners = { result: (reply: ResultReply) => void };
type Inspect<Item> = (item: Item, complain: Complain, reply: ResultReply) => void;

/** Listeners that show each valid item of a list to `inspect`, and name the item in what it finds. */
export function watchItems<K extends ListKind>(
  context: Pick<MonitorContext<Clause>, "pass" | "fail" | "protocol">,
  kind: K,
  inspect: Inspect<ItemOf[K]>,
): ItemListeners {
  return watch(context, kind, (reply) => validItems(context.protocol, kind, reply), inspect);
}

/** The same for the rules on shapes, which see the broken items too. */
export function watchRawItems(context: Verdicts, kind: ListKind, inspect: Inspect<JsonObject>): ItemListeners {
  return watch(context, kind, ({ result }) => objectsIn(result[kind]), inspect);
}

function watch<Item extends JsonObject>(
  { pass, fail }: Verdicts,
  kind: ListKind,
  itemsIn: (reply: ResultReply) => Item[],
  inspect: Inspect<Item>,
): ItemListeners {
  let previous: string | undefined;
  const inspectAll = (reply: ResultReply): void => {
    for (const item of itemsIn(reply)) {
      pass();
      const complain: Complain = (predicate, part) => {
        const subject = subjectOf(kind, item);
        fail(
          part ? `${subject} ${part}` : subject,
          `${subject.charAt(0).toUpperCase()}${subject.slice(1)} ${predicate}.`,
          ...itemExhibits(reply, item),
        );
      };
      inspect(item, complain, reply);
    }
  };
  return {
    result(reply) {
      // Lists are asked for many times over, and the same page has the same faults.
      if (reply.request.method !== LISTS[kind].method || textOf(reply) === previous) return;
      previous = textOf(reply);
      inspectAll(reply);
    },
  };
}

const texts = new WeakMap<ResultReply, string>();

function textOf(reply: ResultReply): string {
  const text = texts.get(reply) ?? JSON.stringify(reply.result);
  texts.set(reply, text);
  return text;
}
