import {
  callRequest,
  mayRepeat,
  probe,
  quote,
  retryParams,
  Skip,
  succeeded,
  type CallOutcome,
  type Client,
  type JsonObject,
  type PlannedCall,
} from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { declines, isFailure } from "./support/retries.js";
import { missigned } from "./support/signatures.js";

export default probe({
  id: "input/state-bound",
  title: "One tool's signed requestState is refused on another",
  fix: "Put the method, the tool's name and a digest of the arguments into the signed requestState, and compare them on the retry.",
  needs: { capability: "tools", call: true },
  clauses: [{ ...MODERN, level: "SHOULD", at: "basic/patterns/mrtr#server-requirements-basic-workflow" }],
  async check({ client, calls, fail }) {
    const stateful = calls.filter((outcome) => mayRepeat(outcome) && outcome.replies[0]?.result?.requestState);
    const send = (call: PlannedCall, params: JsonObject) =>
      client.request("tools/call", ...callRequest(client, call, { params }));
    let isJudged = false;
    for (const taker of stateful) {
      const giver = stateful.find(({ call }) => call.name !== taker.call.name);
      if (!giver || taker.replies.length !== 2 || !succeeded(taker.last)) continue;
      if (declines(taker.last.request.params)) continue;
      const [own, foreign] = [await signedRetry(client, taker), await signedRetry(client, giver)];
      if (!own || !foreign) continue;
      const reply = await send(taker.call, { ...own.retry, requestState: foreign.retry.requestState });
      // A tool that takes any state is input/state-verified's finding.
      if (succeeded(reply) && !isFailure(await send(taker.call, { ...own.retry, requestState: own.broken }))) continue;
      isJudged = true;
      const subject = `tool ${quote(taker.call.name, 200)}`;
      if (succeeded(reply))
        fail(subject, `The ${subject} succeeded with the requestState of tool ${quote(giver.call.name, 200)}.`, reply);
    }
    if (!isJudged) throw new Skip("no two read-only tools showed a signed requestState that decides anything");
  },
});

/** Starts the call afresh, since a state may be good for one use. */
async function signedRetry(client: Client, { call, replies }: CallOutcome) {
  const retry = retryParams(await client.request("tools/call", ...callRequest(client, call)), call.answer);
  const [state, earlier] = [retry?.requestState, replies[0]?.result?.requestState];
  const broken = typeof state === "string" && typeof earlier === "string" && missigned(state, earlier, call);
  return retry && broken ? { retry, broken } : undefined;
}
