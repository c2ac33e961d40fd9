import { cut, narrowed, type Clause, type Listeners, type Message, type MonitorContext } from "../../../harness/api.js";
import type { Level } from "../../../reports/report.js";
import { partsOf, type Flaw } from "../../shared/flaw.js";

/** The first revision keeps the message rules on a page of their own, which has no heading for them as a whole. */
export function messageClauses(level: Level, heading?: "requests" | "responses" | "notifications"): Clause[] {
  return [
    { until: "2024-11-05", level, at: heading ? `basic/messages#${heading}` : "basic/messages" },
    { since: "2025-03-26", level, at: `basic/index#${heading ?? "messages"}` },
  ];
}

/** How a finding names a message, as in `the response to tools/list`. */
export function nameOf(message: Message): string {
  if (message.kind === "reply") return `the response to ${cut(message.request.method, 80)}`;
  if (message.kind === "stray") return "the response to unreadable input";
  return message.method ? `the ${cut(message.method, 80)} ${message.kind}` : `a ${message.kind}`;
}

/**
 * Listeners that show `faultIn` each message that the rule applies to. Its text reads on after the message's name.
 * A response that should not have come at all is left to the rule that says so.
 */
export function watchEnvelopes(
  { pass, fail }: MonitorContext<Clause>,
  appliesTo: (message: Message) => boolean,
  faultIn: (message: Message) => Flaw | undefined,
): Listeners {
  return {
    message(message) {
      if ((message.kind === "stray" && message.cause !== "unreadable-input") || !appliesTo(message)) return;
      const flaw = faultIn(message);
      if (!flaw) return pass();
      const [fault, text] = partsOf(flaw);
      const name = nameOf(message);
      fail(narrowed(name, fault), `${name.charAt(0).toUpperCase()}${name.slice(1)} ${text}.`, message);
    },
  };
}

export function isResponse({ kind }: Message): boolean {
  return kind === "reply" || kind === "stray";
}

/** Whether its method is that of a notification, whether or not it carries an id. */
export function namesNotification(message: Message): boolean {
  return "method" in message && message.method.startsWith("notifications/");
}
