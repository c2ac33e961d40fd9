import type { Client } from "../../harness/client.js";
import type { Reply } from "../../harness/conversation.js";
import { NO_SUCH_NAME } from "../../harness/expect.js";

export function callUnknownMethod(client: Client): Promise<Reply> {
  return client.once("unknown method", () => client.request(`${NO_SUCH_NAME}/method`));
}
