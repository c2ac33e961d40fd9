import {
  callRequest,
  isObject,
  quote,
  retryParams,
  Skip,
  type JsonObject,
  type PlannedCall,
  type Reply,
  type SendContext,
} from "../../../harness/api.js";

export const NO_DEMAND = "no called tool asked for input";

/**
 * Starts the first call that asked for input afresh, since its state may be good for one use, and retries it with a
 * change to the input responses.
 */
export async function retryWith(
  { client, calls }: SendContext,
  change: (responses: JsonObject) => unknown,
  faulty?: string,
): Promise<{ call: PlannedCall; subject: string; reply: Reply; usual: Reply }> {
  const earlier = calls.find(({ replies: [first, second] }) => second && isObject(first?.result?.inputRequests));
  const usual = earlier?.replies[1];
  if (!earlier || !usual) throw new Skip(NO_DEMAND);
  const { call } = earlier;
  const retry = retryParams(await client.request("tools/call", ...callRequest(client, call)), call.answer);
  if (!isObject(retry?.inputResponses)) throw new Skip(NO_DEMAND);
  const params = { ...retry, inputResponses: change(retry.inputResponses) };
  const reply = await client.request("tools/call", ...callRequest(client, call, { params, faulty }));
  return { call, subject: `tool ${quote(call.name, 200)}`, reply, usual };
}

export function isFailure({ error, result }: Reply): boolean {
  return error !== undefined || result?.isError === true;
}
