import { META, traffic, type Message, type Reply } from "../../../harness/api.js";
import { eraOf } from "../../../schemas/revisions.js";
import { servedRequests } from "../../traffic/methods.js";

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
  uses: { served: () => servedRequests },
  async run({ client, served, someOf, hasRoom }) {
    const replies: Reply[] = [];
    if (eraOf(client.revision) === "modern") {
      // A server's own code is where it logs.
      const fetches = hasRoom() ? (await served()).filter(({ method }) => !method.endsWith("/list")) : [];
      for (const { method, params } of [...fetches, { method: client.harmlessMethod, params: {} }])
        replies.push(await client.request(method, { ...params, _meta: { [META.logLevel]: "debug" } }));
      return replies;
    }
    if (client.declares("logging"))
      for (const level of someOf(LEVELS.toReversed()).reverse())
        replies.push(await client.request("logging/setLevel", { level }));
    return replies;
  },
});
