import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { isObject, parseJson, type PlannedCall } from "../../../harness/api.js";

/** A digest of at least 128 bits behind a dot or an encoded object, or in a member that is named for it. */
const SIGNATURE =
  /(?<=.\.|(?:\}|\beyJ[\w+/=-]{1,9999})[:|~])[\w+/-]{22,}(?==*$)|(?<="(?:sig|signature|h?mac)": ?")[\w+/-]{8,}/;

/** The state with another signature, if it is evidently signed. `earlier` is what the same call gave before. */
export function missigned(state: string, earlier: string, call: PlannedCall): string | undefined {
  const signed = signedIn(state, earlier, [call.name, JSON.stringify(call.arguments)]);
  return signed?.respell(signed.text.replace(SIGNATURE, changeFirst));
}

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
export function spellings(state: string): Spelling[] {
  const encoded = state.split(/[.:|~]/).map((part) => ({
    text: Buffer.from(part, "base64").toString(),
    respell: (text: string) =>
      state.replace(part, Buffer.from(text).toString(/[+/=]/.test(part) ? "base64" : "base64url")),
  }));
  return [{ text: state, respell: String }, ...encoded.filter(({ text }) => isObject(parseJson(text)))];
}

/** To another digit, also where hex is read in either letter case. */
function changeFirst(digest: string): string {
  return (/^a/i.test(digest) ? "b" : "a") + digest.slice(1);
}
