import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Secret } from "./secret.js";

const SECRET_NAME =
  /key|token|secret|passw|passphrase|passcode|pass$|pwd|auth(?!or(?!iz))|credential|cookie|bearer|dsn|signature|(?:^|[_-])(?:pat|pw|pin|otp|sig)$/i;
/** The last word of a name says what its value is: AUTH_MODE holds a mode. */
const SETTING_NAME =
  /(?:^|[\W_])(?:mode|level|env|environment|transport|format|type|method|provider|region|locale|lang|language|tz|timezone|model|version|host|hostname|domain|port|timeout|ttl|interval|size|limit|count|retries|encoding|file|path|dir|directory|root|url|uri|endpoint|scopes?|toolsets|tools|features|options|enabled|required|debug|max[\W_]\w+)$/i;
const SWITCH = /^(?:true|false|yes|no|on|off|none|null|0|1)$/i;
const NUMBER = /^-?\d{1,5}(?:\.\d+)?(?:ms|[smhd]|[kmg]i?b?)?$/i;
const DATE = /^\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-][\d:]+)?)?$/;
const VERSION_OR_ADDRESS = /^(?:v?\d{1,4}(?:\.\d{1,4}){1,3}|localhost|\[?::1?]?)(?::\d{1,5})*$/;
const PATH =
  /^(?:\.{0,2}[/\\]|~|[a-z]:\\|\.{1,2}$)|\.(?:[cm]?[jt]s|py|rb|go|php|jar|dll|sh|json|ya?ml|toml|txt|md|db)$/i;
/** Schemas and messages are made of these, so masking one would damage a report and hide nothing. */
const PROTOCOL_WORDS = new Set(
  `required optional properties description default object string number integer boolean array items type title name enum
  const format pattern minimum maximum arguments content contents text tool tools prompt prompts resource resources
  result error message method params request response server client stdio http streamable-http version logging
  completions capabilities annotations experimental initialize disabled enabled production development`.split(/\s+/),
);

export function isSettingName(name: string): boolean {
  return SETTING_NAME.test(name.replace(/([a-z])([A-Z])/g, "$1_$2"));
}

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name) && !isSettingName(name);
}

/** Whether a person could have written it: words, small numbers and punctuation, with nothing generated. */
export function isReadable(text: string): boolean {
  const isWord = (word: string): boolean =>
    /^(?:\d{0,5}|[a-z\d]{1,4}|[A-Z]{1,7}|\d?[A-Z]?[a-z]{1,20}(?:[A-Z][a-z]{2,12}){0,3}\d{0,2})$/.test(word) &&
    !/[^\daeiouy]{6}/i.test(word);
  const words = text.split(/[^\p{L}\d]+/u);
  // Keys also come in short groups.
  return words.every(isWord) && words.filter((word) => /\d/.test(word) && /[a-z]/i.test(word)).length < 3;
}

export function isOnDisk(text: string, cwd = "."): boolean {
  return existsSync(resolve(cwd, text));
}

/** The only values that are shown. Whatever this does not know is taken for a secret. */
export function isHarmless(name: string, value: string, cwd?: string): boolean {
  if (value.trim() === "" || SWITCH.test(value)) return true;
  if (isSecretName(name)) return PATH.test(value) && isOnDisk(value, cwd);
  if (value.length < 4 || [NUMBER, DATE, VERSION_OR_ADDRESS].some((form) => form.test(value))) return true;
  if (PROTOCOL_WORDS.has(value) || isOnDisk(value, cwd)) return true;
  if (/secret|passw/i.test(value) && !PATH.test(value)) return false;
  const list = value.split(/[,:;](?!\\)/);
  if (list.length > 1 && list.every((item) => PATH.test(item) && isHarmless(name, item, cwd))) return true;
  if (PATH.test(value) && !/[=:@?]/.test(value.slice(2))) return isReadable(value);
  if (isSettingName(name)) return /^\d+$/.test(value) || (/^[\w ,./*'-]+$/.test(value) && isReadable(value));
  return /^[A-Z]?[a-z]{1,7}(?:[ _-][A-Z]?[a-z]{1,7})?$/.test(value) && !/^[a-z]{8}$/i.test(value) && isReadable(value);
}

/** Whether to mask it wherever it turns up. The others are only left out where the user wrote them. */
export function isDistinct({ value }: Secret): boolean {
  return value.length >= 4 && !PROTOCOL_WORDS.has(value.toLowerCase()) && !SWITCH.test(value) && !DATE.test(value);
}

/** Masking errs towards too much. A finding needs a secret that surely is one: named like it, and no plain word. */
export function isCredential({ name, value, kind }: Secret): boolean {
  return (
    kind === undefined &&
    isSecretName(name) &&
    !/public|(?:id|url|uri|host|name|user)$/i.test(name) &&
    value.length >= 12 &&
    /\d/.test(value) &&
    /[a-z]/i.test(value) &&
    !/^(?:[./~]|[a-z]:\\)/i.test(value)
  );
}
