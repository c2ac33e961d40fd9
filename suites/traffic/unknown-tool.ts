import { Blocked, isObject, NO_SUCH_NAME, Skip, traffic, type Reply } from "../../harness/api.js";

export const unknownTool = traffic({
  name: "the call of an unknown tool",
  run: ({ client }) => client.request("tools/call", { name: NO_SUCH_NAME, arguments: {} }),
});

/** Whether a call's reply reads as a success. Either channel for errors tells the client that nothing ran. */
export function claimsSuccess({ result, body }: Reply): boolean {
  if (!result || result.isError === true) return false;
  if (result.resultType === "input_required") throw new Skip("the server asks for input before any call");
  if (!isObject(body.result) || result.isError) throw new Blocked("the call's result is malformed");
  return true;
}
