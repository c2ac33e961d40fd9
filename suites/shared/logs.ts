import type { Client } from "../../harness/client.js";
import { META } from "../../harness/compose.js";
import type { Message, Reply } from "../../harness/conversation.js";
import { eraOf } from "../../schemas/revisions.js";

/** The most verbose comes last, so that the connection is left with the most to judge. */
const LEVELS = ["emergency", "alert", "critical", "error", "warning", "notice", "info", "debug"];

/** A log message, unless it may be a reaction to the checker's unreadable input. */
export function isLog(message: Message): boolean {
  return message.kind === "notification" && message.method === "notifications/message" && !message.provoked;
}

/** Sets each level in turn, in a legacy revision, once for all rules. */
export function setEachLevel(client: Client): Promise<Reply[]> {
  return client.once("log levels", async () => {
    const replies: Reply[] = [];
    for (const level of LEVELS) replies.push(await client.request("logging/setLevel", { level }));
    return replies;
  });
}

/** Asks for every log message, in the way that the era has. */
export async function askForLogs(client: Client): Promise<void> {
  if (eraOf(client.revision) === "modern") {
    await client.once("logs", () => client.request(client.harmlessMethod, { _meta: { [META.logLevel]: "debug" } }));
  } else if (client.declares("logging")) {
    await setEachLevel(client);
  }
}
