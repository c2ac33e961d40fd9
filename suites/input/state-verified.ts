import {
  callRequest,
  isObject,
  parseJson,
  probe,
  quote,
  retryParams,
  Skip,
  type JsonObject,
} from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { declines, isFailure, NO_DEMAND } from "./support/retries.js";
import { missigned, spellings } from "./support/signatures.js";

const MARK = "-mcp-conformance-forged";

export default probe({
  id: "input/state-verified",
  title: "A requestState that the client has changed is not acted on",
  fix: "Sign or encrypt requestState, verify it on the retry, and answer with an error when that fails.",
  needs: { capability: "tools", call: true },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/patterns/mrtr#server-requirements-basic-workflow" }],
  // State may go unprotected where it decides nothing. So it must show in the result, or be signed by the server itself.
  async check({ client, calls, fail }) {
    const stateful = calls.filter(({ replies }) => typeof replies[1]?.request.params.requestState === "string");
    if (stateful.length === 0) throw new Skip(NO_DEMAND);
    let isJudged = false;
    for (const { call, last, replies } of stateful) {
      const earlier = last.request.params.requestState;
      if (isFailure(last) || typeof earlier !== "string") continue;
      // Afresh, since a state may be good for one use, and up to the round that ends the call.
      let retry: JsonObject | undefined = {};
      for (let round = 1; retry && round < replies.length; round++)
        retry = retryParams(
          await client.request("tools/call", ...callRequest(client, call, { params: retry })),
          call.answer,
        );
      const state = retry?.requestState;
      if (typeof state !== "string") continue;

      const signed = missigned(state, earlier, call);
      const requestState = forged(state) ?? signed ?? state + MARK;
      const params = { ...retry, requestState };
      const reply = await client.request("tools/call", ...callRequest(client, call, { params }));
      const subject = `tool ${quote(call.name, 200)}`;
      if (isFailure(reply) || reply.result?.resultType !== "complete") isJudged = true;
      else if (JSON.stringify([reply.result.content, reply.result.structuredContent]).includes(MARK))
        fail(subject, `The result of ${subject} holds a value that the checker wrote into its requestState.`, reply);
      else if (signed && !declines(retry))
        fail(subject, `The requestState of ${subject} is signed, but the call succeeded with a changed one.`, reply);
    }
    if (!isJudged) throw new Skip("nothing shows that a requestState decides anything");
  },
});

/** Texts grow by a mark, so that none comes to name some other real thing. Numbers stay, for the same reason. */
function forged(state: string): string | undefined {
  const mark = (key: string, value: unknown): unknown =>
    typeof value === "string" && !/^(?:alg|typ|kind|type|step|stage|phase|v|version|tool|method)$/.test(key)
      ? value + MARK
      : value;
  const changed = spellings(state).flatMap(({ text, respell }) => {
    const json = parseJson(text);
    const marked = isObject(json) ? JSON.stringify(json, mark) : "";
    return marked.includes(MARK) ? respell(marked) : [];
  });
  return changed.at(-1);
}
