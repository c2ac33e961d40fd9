import { objectsIn, type Call, type Message, type Stray } from "../../../harness/api.js";
import { HARDEST_IDS, UNUSUAL_IDS } from "../../traffic/ids.js";

export type Origin =
  /** It is certain to answer the notification once the rivals, requests that it could be meant for, get their own. */
  | { readonly of: "notification"; readonly notification: Call; readonly rivals: Set<Call> }
  | { readonly of: "unusual-id" | "unreadable-input" | "repetition" | "nothing" };

const PROBED_IDS = new Set<unknown>([...UNUSUAL_IDS.values(), ...HARDEST_IDS]);

/** Works out what brought about a response that answers no open request, so that only one rule reports it. */
export class StrayTracker {
  #notification: Call | undefined;
  /** The unanswered requests that followed that notification. */
  #openSince = new Set<Call>();
  #unusual: Call | undefined;

  readonly sent = (message: Message): void => {
    if (message.kind === "notification") {
      this.#notification = message;
      this.#openSince = new Set();
    } else if (message.kind === "request") {
      this.#openSince.add(message);
      // Recorded traffic has no intent, and no probe answers for its ids.
      if (message.frame.intent && PROBED_IDS.has(message.body.id)) this.#unusual = message;
    }
  };

  /** Takes every message from the server, and has an answer for the strays. */
  received(message: Message): Origin | undefined {
    if (message.kind === "reply") {
      this.#openSince.delete(message.request);
      if (message.request === this.#unusual) this.#unusual = undefined;
    }
    return message.kind === "stray" ? this.#originOf(message) : undefined;
  }

  #originOf(stray: Stray): Origin {
    if (stray.cause === "repeated") return { of: "repetition" };
    if (this.#unusual) {
      this.#unusual = undefined;
      return { of: "unusual-id" };
    }
    const notification = stray.trigger ?? this.#notification;
    if (notification && isSurplusInBatch(stray, notification))
      return { of: "notification", notification, rivals: new Set() };
    if (stray.cause === "unreadable-input") return { of: "unreadable-input" };
    const late = !stray.body.id && this.#openSince.size === 0;
    if (!notification || !(stray.cause === "notification" || late)) return { of: "nothing" };
    return { of: "notification", notification, rivals: new Set(this.#openSince) };
  }
}

/** Whether it comes in an array that already answers every request of the notification's batch. */
function isSurplusInBatch(stray: Stray, notification: Call): boolean {
  const ids = ({ frame }: Message): unknown[] => objectsIn(frame.value).flatMap(({ id }) => id ?? []);
  const [asked, answered] = [ids(notification), new Set(ids(stray))];
  return asked.length > 0 && asked.every((id) => answered.has(id));
}
