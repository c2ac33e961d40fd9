import type { Client } from "../../harness/client.js";
import type { Reply } from "../../harness/conversation.js";
import { FOREIGN_URI } from "./missing-resource.js";
import { uriFault } from "./uri.js";

/** Subscribes to a listed resource and leaves again, in a legacy revision, once for all rules. */
export function trySubscription(client: Client): Promise<Reply[]> {
  return client.once("subscription", async () => {
    const listed = (await client.list("resources")).items.map(({ uri }) => uri);
    const uri = listed.find((candidate) => typeof candidate === "string" && !uriFault(candidate)) ?? FOREIGN_URI;
    return [
      await client.request("resources/subscribe", { uri }),
      await client.request("resources/unsubscribe", { uri }),
    ];
  });
}
