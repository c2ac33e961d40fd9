import {
  cut,
  dig,
  isObject,
  LIST_KINDS,
  listOr,
  META,
  objectOr,
  objectsIn,
  quote,
  type Clause,
  type Exhibit,
  type JsonObject,
  type Listeners,
  type Message,
  type MonitorContext,
} from "../../harness/api.js";
import { locate } from "./shape.js";

/** Names the object in a message, and gives what shows it. It is a function because few objects ever need it. */
export type Place = () => { subject: string; exhibits: Exhibit[] };

/** Listeners that show `inspect` each object that may carry the general fields: `_meta`, `icons` and `annotations`. */
export function watchHolders(inspect: (holder: JsonObject, place: Place, isEmbedded?: boolean) => void): Listeners {
  return {
    message(message: Message) {
      if (!("method" in message)) return;
      inspect(message.params, () => ({ subject: cut(message.method, 80), exhibits: [message] }));
    },
    result(reply) {
      const { result } = reply;
      const info = result.serverInfo ?? dig(result._meta, META.serverInfo);
      inspect(result, () => locate(reply, []));
      if (isObject(info)) inspect(info, () => ({ subject: "serverInfo", exhibits: [reply] }));
      for (const field of [...LIST_KINDS, "content", "contents", "messages"]) {
        listOr(result[field]).forEach((item, index) => {
          const holder = field === "messages" ? dig(item, "content") : item;
          for (const one of objectsIn([holder, dig(holder, "resource")]))
            inspect(one, () => locate(reply, [field, index]), one !== holder);
        });
      }
    },
  };
}

/** Listeners that judge each entry of each `_meta`. A fault reads on after the key. */
export function watchMeta(
  { pass, fail }: MonitorContext<Clause>,
  faultOf: (key: string, value: unknown) => string | false | undefined,
  applies: (key: string) => boolean = () => true,
): Listeners {
  return watchHolders((holder, place) => {
    for (const [key, value] of Object.entries(objectOr(holder._meta)).filter(([name]) => applies(name))) {
      pass();
      const fault = faultOf(key, value);
      if (!fault) continue;
      const { subject, exhibits } = place();
      fail(quote(key), `In ${subject}, the _meta key ${quote(key)} ${fault}.`, ...exhibits);
    }
  });
}

const LABEL = /^[a-z](?:[a-z\d-]*[a-z\d])?$/i;
const NAME = /^(?:[a-z\d](?:[\w.-]*[a-z\d])?)?$/i;

export function prefixLabels(key: string): string[] {
  return key.includes("/") ? key.slice(0, key.indexOf("/")).split(".") : [];
}

export function isWellFormedKey(key: string): boolean {
  return prefixLabels(key).every((label) => LABEL.test(label)) && NAME.test(key.slice(key.indexOf("/") + 1));
}
