import { META, traffic, type Message, type Reply } from "../../../harness/api.js";
import { eraOf } from "../../../schemas/revisions.js";

/** The most verbose comes last, so that the connection is left with the most to judge. */
const LEVELS = ["emergency", "alert", "critical", "error", "warning", "notice", "info", "debug"];

/** A log message, unless it may be a reaction to the checker's unreadable input. */
export function isLog(message: Message): boolean {
  return message.kind === "notification" && message.method === "notifications/message" && !message.provoked;
}

/** Asks for every log message, in the way that the era has. In a legacy revision it sets each level in turn. */
export const logRequests = traffic({
  name: "the requests for log messages",
  needs: { turn: "ordered" },
  async run({ client, someOf }) {
    if (eraOf(client.revision) === "modern")
      return [await client.request(client.harmlessMethod, { _meta: { [META.logLevel]: "debug" } })];
    const replies: Reply[] = [];
    if (client.declares("logging"))
      for (const level of someOf(LEVELS.toReversed()).reverse())
        replies.push(await client.request("logging/setLevel", { level }));
    return replies;
  },
});
