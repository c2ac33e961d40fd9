import {
  LISTS,
  objectsIn,
  subjectOf,
  type Clause,
  type JsonObject,
  type Listeners,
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

/** Listeners that show each listed item to `inspect`, and name the item in what it finds. */
export function watchItems(
  { pass, fail }: Pick<MonitorContext<Clause>, "pass" | "fail">,
  kind: ListKind,
  inspect: (item: JsonObject, complain: Complain, reply: ResultReply) => void | Promise<void>,
): Listeners {
  return {
    async result(reply) {
      if (reply.request.method !== LISTS[kind].method) return;
      for (const item of objectsIn(reply.result[kind])) {
        pass();
        const complain: Complain = (predicate, part) => {
          const subject = subjectOf(kind, item);
          fail(
            part ? `${subject} ${part}` : subject,
            `${subject.charAt(0).toUpperCase()}${subject.slice(1)} ${predicate}.`,
            ...itemExhibits(reply, item),
          );
        };
        const work = inspect(item, complain, reply);
        if (work) await work;
      }
    },
  };
}
