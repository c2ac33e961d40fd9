import type { Client } from "../../harness/client.js";
import type { Reply } from "../../harness/conversation.js";
import { NO_SUCH_NAME } from "../../harness/expect.js";
import { isObject } from "../../harness/json.js";
import { Blocked, Skip } from "../../harness/outcomes.js";

export function callUnknownTool(client: Client): Promise<Reply> {
  return client.once("call unknown tool", () => client.request("tools/call", { name: NO_SUCH_NAME, arguments: {} }));
}

/** Whether a call's reply reads as a success. Either channel for errors tells the client that nothing ran. */
export function claimsSuccess({ result, body }: Reply): boolean {
  if (!result || result.isError === true) return false;
  if (result.resultType === "input_required") throw new Skip("the server asks for input before any call");
  if (!isObject(body.result) || result.isError) throw new Blocked("the call's result is malformed");
  return true;
}
