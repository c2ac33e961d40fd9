import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import {
  callRequest,
  isObject,
  objectOr,
  objectsIn,
  parseJson,
  probe,
  quote,
  retryParams,
  Skip,
  type JsonObject,
} from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { isFailure, NO_DEMAND } from "./support/retries.js";

const MARK = "-mcp-conformance-forged";
/** A digest of at least 128 bits behind a dot or an encoded object, or in a member that is named for it. */
const SIGNATURE =
  /(?<=.\.|(?:\}|\beyJ[\w+/=-]{1,9999})[:|~])[\w+/-]{22,}(?==*$)|(?<="(?:sig|signature|h?mac)": ?")[\w+/-]{8,}/;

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

      const signed = signedIn(state, earlier, [call.name, JSON.stringify(call.arguments)]);
      const requestState =
        forged(state) ?? signed?.respell(signed.text.replace(SIGNATURE, changeFirst)) ?? state + MARK;
      const params = { ...retry, requestState };
      const reply = await client.request("tools/call", ...callRequest(client, call, { params }));
      const subject = `tool ${quote(call.name, 200)}`;
      // After a refusal of its form, a tool may rightly stop before it looks at the state.
      const declined = objectsIn(Object.values(objectOr(retry?.inputResponses))).some(
        ({ action }) => action === "decline",
      );
      if (isFailure(reply) || reply.result?.resultType !== "complete") isJudged = true;
      else if (JSON.stringify([reply.result.content, reply.result.structuredContent]).includes(MARK))
        fail(subject, `The result of ${subject} holds a value that the checker wrote into its requestState.`, reply);
      else if (signed && !declined)
        fail(subject, `The requestState of ${subject} is signed, but the call succeeded with a changed one.`, reply);
    }
    if (!isJudged) throw new Skip("nothing shows that a requestState decides anything");
  },
});

/** The spelling that holds a signature. One that differs from an earlier state's in nothing else holds a nonce. */
function signedIn(state: string, earlier: string, known: string[]): Spelling | undefined {
  // What anyone can work out is a checksum or a key to a cache, and protects nothing.
  const inputs = [...known, state.replace(/[.:|~][^.:|~]*$/, ""), ...spellings(state).map(({ text }) => text)];
  if (inputs.flatMap(plainHashesOf).some((hash) => state.includes(hash))) return undefined;
  const isNonce = (text: string): boolean =>
    spellings(earlier).some(
      (other) => other.text !== text && other.text.replace(SIGNATURE, "") === text.replace(SIGNATURE, ""),
    );
  return spellings(state).find(({ text }) => looksLikeDigest(SIGNATURE.exec(text)?.[0] ?? "") && !isNonce(text));
}

/** The start of each, since they are often cut. */
function plainHashesOf(text: string): string[] {
  return ["sha1", "sha256", "sha512", "md5"].flatMap((algorithm) => {
    const hash = createHash(algorithm).update(text).digest();
    return (["hex", "base64", "base64url"] as const).map((encoding) => hash.toString(encoding).slice(0, 16));
  });
}

/** Unlike words, a UUID or encoded text. */
function looksLikeDigest(text: string): boolean {
  if (/^[\da-f]+$/i.test(text)) return /[a-f]/i.test(text);
  return [/\d/, /[a-z]/, /[A-Z]/].every((kind) => kind.test(text)) && !isUtf8(Buffer.from(text, "base64"));
}

interface Spelling {
  readonly text: string;
  readonly respell: (text: string) => string;
}

/** The state's text, and that of each part that is base64, with the way back. */
function spellings(state: string): Spelling[] {
  const encoded = state.split(/[.:|~]/).map((part) => ({
    text: Buffer.from(part, "base64").toString(),
    respell: (text: string) =>
      state.replace(part, Buffer.from(text).toString(/[+/=]/.test(part) ? "base64" : "base64url")),
  }));
  return [{ text: state, respell: String }, ...encoded.filter(({ text }) => isObject(parseJson(text)))];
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

/** To another digit, also where hex is read in either letter case. */
function changeFirst(digest: string): string {
  return (/^a/i.test(digest) ? "b" : "a") + digest.slice(1);
}
