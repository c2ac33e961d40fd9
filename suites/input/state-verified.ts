import {
  callRequest,
  isObject,
  parseJson,
  probe,
  quote,
  retryParams,
  Skip,
  type JsonObject,
  type Reply,
} from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { declines, isFailure, NO_DEMAND } from "./support/retries.js";
import { missigned, spellings } from "./support/signatures.js";

const MARK = "-mcp-conformance-forged";
const REFUSALS =
  /\b(?:invalid|unknown|unrecogni[sz]ed|expired|stale|tamper|corrupt|reject|refus|denied|mismatch|error|fail|no such|not (?:found|valid|verif|match)|(?:start|try) (?:again|over))/gi;
/** A result that quotes the state under that name has not used it. */
const ECHO = new RegExp(String.raw`state(?: was| is)?\W{1,6}[^\s"]{0,9999}${MARK}`, "gi");

export default probe({
  id: "input/state-verified",
  title: "A requestState that the client has changed is not acted on",
  fix: "Sign or encrypt requestState, verify it on the retry, and answer with an error when that fails.",
  needs: { capability: "tools", call: true },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/patterns/mrtr#server-requirements-basic-workflow" }],
  // State may go unprotected where it decides nothing. So it must show in the result, or be data that the server signed.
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
      const output = outputOf(reply);
      const used = requestState === state + MARK ? output.replaceAll(ECHO, "") : output;
      if (isFailure(reply) || reply.result?.resultType !== "complete" || refuses(output, outputOf(last)))
        isJudged = true;
      else if (used.includes(MARK))
        fail(subject, `The result of ${subject} holds a value that the checker wrote into its requestState.`, reply);
      else if (
        signed &&
        !declines(retry) &&
        signsData(state, output, JSON.stringify([call.name, call.arguments, retry?.inputResponses]))
      )
        fail(subject, `The requestState of ${subject} is signed, but the call succeeded with a changed one.`, reply);
    }
    if (!isJudged) throw new Skip("nothing shows that a requestState decides anything");
  },
});

function outputOf({ result }: Reply): string {
  return JSON.stringify([result?.content, result?.structuredContent]);
}

/** A tool may turn the state down in words alone, and quote it there. */
function refuses(output: string, usual: string): boolean {
  return (output.match(REFUSALS) ?? []).some((words) => !usual.includes(words));
}

/** A digest behind a mere label may be a hash of anything. A signature follows fields, or a value that the result has. */
function signsData(state: string, output: string, sent: string): boolean {
  const parts = state.split(/[.:|~]/).slice(0, -1);
  const shown = new Set(output.split(/[^\w-]+/));
  return (
    spellings(state).some(({ text }) => /\{\s*"|\w=\w/.test(text)) ||
    parts.some((part) => /^[ -~]{6,}$/.test(Buffer.from(part, "base64").toString("latin1"))) ||
    parts.some((part) => part.length > 2 && shown.has(part) && !sent.includes(part))
  );
}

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
