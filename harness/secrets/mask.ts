import { NEEDS_CALL } from "../../reports/report.js";
import { dig, isObject } from "../basics/json.js";
import { isDistinct, isReadable, isSecretName } from "./harmless.js";
import { maskOf, type Secret } from "./secret.js";

export type Mask = (text: string) => string;

const SHORTEST_FRAGMENT = 4;
/** Such a secret is masked only as a whole word. */
const COMMON_INSIDE_WORDS = /^(?:[A-Za-z]{1,7}|\d{1,7})$/;
const MASKED = /(\[masked [^\]]{1,80}])/;

/** Gives a function that masks the secrets in a text: plain, escaped, encoded, or cut short at an ellipsis. */
export function masker(secrets: readonly Secret[]): Mask {
  const masks = new Map<string, string>();
  const counts = new Map<string, number>();
  for (const { name, value, kind } of secrets.filter(isDistinct)) {
    if (masks.has(value)) continue;
    // Two secrets of one name get two masks, so that findings about them stay apart.
    const count = kind === "part" ? 1 : (counts.get(name) ?? 0) + 1;
    if (kind !== "part") counts.set(name, count);
    for (const form of spellingsOf(value))
      if (!masks.has(form)) masks.set(form, maskOf(count > 1 ? `${name}_${count}` : name));
  }
  const longestFirst = [...masks].sort(([a], [b]) => b.length - a.length);
  // A mask is never masked again.
  const outsideMasks = (text: string, change: Mask): string =>
    text
      .split(MASKED)
      .map((part, index) => (index % 2 ? part : change(part)))
      .join("");
  return (text) => {
    let masked = text;
    for (const [form, mask] of longestFirst) {
      if (masked.includes(form)) masked = outsideMasks(masked, (part) => splitAt(part, form).join(mask));
      if (masked.includes("…")) masked = outsideMasks(masked, (part) => maskFragments(part, form, mask));
    }
    return masked;
  };
}

function spellingsOf(value: string): string[] {
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  const asCode = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const escaped = inJson(value);
  const encoded = encodeURIComponent(Buffer.from(value).toString());
  return [
    value,
    // Media types and host names are shown in lower case.
    value.toLowerCase(),
    escaped,
    inJson(escaped),
    // As Python, Go and PHP write JSON, and as many languages print a string.
    escaped.replace(/[^ -~]/g, asCode),
    escaped.replace(/[<>&]/g, asCode),
    escaped.replaceAll("/", "\\/"),
    value.replace(/['\\]/g, "\\$&"),
    encoded,
    new URLSearchParams({ "": value }).toString().slice(1),
    Buffer.from(value).toString("base64").replace(/=+$/, ""),
  ];
}

/** The texts between the places where the secret stands. */
export function splitAt(text: string, secret: string): string[] {
  const [first = "", ...rest] = text.split(secret);
  if (!COMMON_INSIDE_WORDS.test(secret)) return [first, ...rest];
  const parts = [first];
  for (const after of rest) {
    const before = parts.pop() ?? "";
    const inWord = /(?<!\\|%[\dA-F])[A-Za-z\d]$/.test(before.slice(-3)) || /^[A-Za-z\d]/.test(after);
    parts.push(...(inWord ? [before + secret + after] : [before, after]));
  }
  return parts;
}

function maskFragments(text: string, secret: string, mask: string): string {
  const pieces = text.split("…").map((piece, index, { length }) => {
    const longest = (isFragment: (size: number) => boolean): number => {
      for (let size = Math.min(secret.length - 1, piece.length); size >= SHORTEST_FRAGMENT; size--)
        if (isFragment(size)) return size;
      return 0;
    };
    const atStart = index > 0 ? longest((size) => piece.startsWith(secret.slice(-size))) : 0;
    const atEnd = index < length - 1 ? longest((size) => piece.endsWith(secret.slice(0, size))) : 0;
    return (atStart ? mask : "") + piece.slice(atStart, piece.length - atEnd) + (atEnd ? mask : "");
  });
  return pieces.join("…");
}

/** The one text of today that a stored text with masks stands for. Failing that, the stored text. */
export function respelled(stored: string, candidates: () => readonly string[]): string {
  const [first = "", ...rest] = stored.split(MASKED).filter((_part, index) => index % 2 === 0);
  if (rest.length === 0) return stored;
  const fits = (text: string): boolean => {
    let at = first.length;
    for (const part of rest) {
      const found = text.indexOf(part, at + 1);
      if (found < 0) return false;
      at = found + part.length;
    }
    return text.startsWith(first) && text.endsWith(rest.at(-1) ?? "");
  };
  const [only = stored, second] = new Set(candidates().filter(fits));
  return second === undefined ? only : stored;
}

/** A copy with its keys and values masked. Masking the JSON's text instead could break its syntax. */
export function maskJson(value: unknown, mask: Mask): unknown {
  if (Array.isArray(value)) return value.map((item) => maskJson(item, mask));
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [mask(key), maskJson(child, mask)]));
  if (typeof value !== "string" && typeof value !== "number") return value;
  const masked = mask(String(value));
  return masked === String(value) ? value : masked;
}

/** The fields that the checker wrote itself, and that programs rely on. A reproduction holds variables already. */
const OWN_FIELDS = new Set(
  "checker rule title revision level status spec fix kind cause transport era outcome side bump sdk sdks owner cure reproduce screenshot id breaks".split(
    " ",
  ),
);
const SERVER_DATA = new Set(["capabilities", "tools", "prompts", "resources", "resourceTemplates", "arguments"]);
/** The same, in a change that a comparison found. */
const CHANGE_DATA = new Set(["old", "new", "example"]);

/** Masks, in place, every text in a report that a server or user wrote. Gives the mask that it used. */
export function maskReport(report: object, secrets: readonly Secret[], server = dig(report, "server")): Mask {
  const mask = masker(withoutPublicWords(secrets, server));
  if (!secrets.some(isDistinct)) return mask;
  const seen = new WeakSet<object>();
  const visit = (value: unknown, inServerData: boolean): unknown => {
    if (typeof value === "string") return value === NEEDS_CALL ? value : mask(value);
    if (typeof value !== "object" || value === null || seen.has(value)) return value;
    seen.add(value);
    const title = dig(value, "title");
    for (const [key, child] of Object.entries(value)) {
      const isOwn = key === "fix" ? !("cause" in value) : OWN_FIELDS.has(key) || child === title;
      if (isOwn && !inServerData) continue;
      const safeKey = inServerData && isObject(value) ? mask(key) : key;
      if (safeKey !== key) Reflect.deleteProperty(value, key);
      const isData = SERVER_DATA.has(key) || (CHANGE_DATA.has(key) && "subject" in value);
      Reflect.set(value, safeKey, visit(child, inServerData || isData));
    }
    return value;
  };
  visit(report, false);
  return mask;
}

/** A mere word by which the server names a tool, a property or a choice is public, unless it was given as a secret. */
function withoutPublicWords(secrets: readonly Secret[], server: unknown): readonly Secret[] {
  const isWord = ({ name, value, kind }: Secret): boolean =>
    (kind === "argument" || isReadable(value)) && !isSecretName(name);
  if (!secrets.some(isWord)) return secrets;
  const names = new Set<unknown>();
  JSON.stringify(server, (key, value: unknown) => {
    names.add(key);
    if (key === "name" || key === "enum") for (const name of [value].flat()) names.add(name);
    return value;
  });
  return secrets.filter((secret) => !isWord(secret) || !names.has(secret.value));
}
