import {
  callRequest,
  isObject,
  mayRepeat,
  objectOr,
  objectsIn,
  quote,
  retryParams,
  Skip,
  type JsonObject,
  type Reply,
  type SendContext,
} from "../../../harness/api.js";

export const NO_DEMAND = "no called tool asked for input";

/**
 * Starts a call that asked for input afresh, since its state may be good for one use, and retries it with a change to
 * the input responses. That is the first such call, and each other that may be repeated.
 */
export async function* retriesWith(
  { client, calls }: SendContext,
  change: (responses: JsonObject) => unknown,
  faulty?: string,
): AsyncGenerator<{ subject: string; reply: Reply; usual: Reply }> {
  const asking = calls.filter(({ replies: [first, second] }) => second && isObject(first?.result?.inputRequests));
  let isTried = false;
  for (const { call, replies } of asking.filter((outcome, index) => index === 0 || mayRepeat(outcome))) {
    const retry = retryParams(await client.request("tools/call", ...callRequest(client, call)), call.answer);
    if (!replies[1] || !isObject(retry?.inputResponses)) continue;
    const params = { ...retry, inputResponses: change(retry.inputResponses) };
    const reply = await client.request("tools/call", ...callRequest(client, call, { params, faulty }));
    isTried = true;
    yield { subject: `tool ${quote(call.name, 200)}`, reply, usual: replies[1] };
  }
  if (!isTried) throw new Skip(NO_DEMAND);
}

export function isFailure({ error, result }: Reply): boolean {
  return error !== undefined || result?.isError === true;
}

/** After a refusal of its form, a tool may rightly stop before it looks at the state. */
export function declines(retry: JsonObject | undefined, how = "decline"): boolean {
  return objectsIn(Object.values(objectOr(retry?.inputResponses))).some(({ action }) => action === how);
}
