import { unescape } from "node:querystring";
import { isObject, parseJson } from "../basics/json.js";
import { isHarmless, isOnDisk, isReadable, isSecretName, isSettingName } from "./harmless.js";
import { isSecret, type Piece, type Secret } from "./secret.js";

const URL_START = /^[a-z][a-z\d+.:-]{0,30}:\/\//i;
const ASSIGNMENT = /^(-{0,2}([A-Za-z_][\w.-]{0,60})(?:=|: ?))([^=].*)$/s;
const SCHEME = /^((?:Bearer|Basic|Token|Bot|ApiKey|Api-Key|Key|DPoP|OAuth|SSWS) +)(\S+)$/i;
/** As in a connection string, a cookie or a query. */
const PAIR = /(?<![\w.-])([\w.-]{1,60}) ?[=:] ?(?:"([^"]*)"|'([^']*)'|\{([^}]*)}|([^\s;&,]+))/g;

/** A name or a sentence, as a tool's arguments often are. */
const PROSE = /^(?:\p{Lu}\p{Ll}{1,13}|\p{L}\p{Ll}{0,13}(?:[,.:!?]? (?:\p{L}[\p{Ll}']{0,13}|\d{1,4}))+)[.!?]?$/u;

/** Cuts a value into what may be shown and what may not. */
export function piecesOf(name: string, value: string, cwd?: string): Piece[] {
  if (isHarmless(name, value, cwd)) return [value];
  const [, scheme, credential] = SCHEME.exec(value) ?? [];
  if (scheme && credential) return [scheme, { name: "TOKEN", value: credential }];
  if (isSecretName(name)) return [{ name, value }];
  if (URL_START.test(value) && !/\s/.test(value)) return urlPieces(value, cwd);
  const json = /^\s*[[{]/.test(value) ? parseJson(value) : undefined;
  if (json !== undefined) return secretsInJson(name, json).length > 0 ? [{ name, value }] : [value];
  const [, start, key = "", rest = ""] = ASSIGNMENT.exec(value) ?? [];
  if (!start || !isReadable(/^[A-Z_]+$/.test(key) ? key.toLowerCase() : key)) return [{ name, value }];
  if (start.endsWith("=")) return [start, ...(isHarmless(key, rest, cwd) ? [rest] : nested(key, rest, cwd))];
  // Without the space, it may as well be a user and a password.
  return start.endsWith(" ") || isSecretName(key) ? [start, ...headerPieces(key, rest, "TOKEN")] : [{ name, value }];
}

/** One level is enough to keep a line readable. */
function nested(name: string, value: string, cwd: string | undefined): Piece[] {
  return URL_START.test(value) || !ASSIGNMENT.test(value) ? piecesOf(name, value, cwd) : [{ name, value }];
}

/** Any header may be a credential, whatever it looks like. */
export function headerPieces(name: string, value: string, tokenName = name): Piece[] {
  if (isSettingName(name) && isHarmless(name, value)) return [value];
  const [, scheme, credential] = SCHEME.exec(value) ?? [];
  return scheme && credential ? [scheme, { name: tokenName, value: credential }] : [{ name, value }];
}

/** It reads the text itself, since a password may hold the `@`, `/` or `#` at which a URL parser would stop. */
export function urlPieces(url: string, cwd?: string): Piece[] {
  const start = URL_START.exec(url)?.[0] ?? "";
  const rest = url.slice(start.length);
  const opensWithHost = /^(?:(?:localhost|[\w-]+(?:\.[\w-]+)+)(?::\d+)?)?[/?#]/.test(rest);
  const loginEnd = opensWithHost ? 0 : rest.lastIndexOf("@") + 1;
  const [, host = "", path = "", tail = ""] = /^([^/?#;]*)([^?#;]*)(.*)$/s.exec(rest.slice(loginEnd)) ?? [];
  const isPlain = (segment: string): boolean => isReadable(unescape(segment)) && !/secret.|passw/i.test(segment);
  const segments = host === "" && isOnDisk(path, cwd) ? [] : path.split(/(\/)/);
  return [
    start,
    ...(loginEnd > 0 ? [...loginPieces(rest.slice(0, loginEnd - 1)), "@"] : []),
    /^[\w.,[\]-]*(?::[\d:\]]+)?$/.test(host) ? host : { name: "URL_HOST", value: host },
    ...(segments.every(isPlain)
      ? [path]
      : segments.map((value) => (isPlain(value) ? value : { name: "URL_PATH", value }))),
    ...tail.split(/([?#;&])/).flatMap((pair, index): Piece[] => {
      const [, key, value = pair] = /^([\w.-]+)=([^=].*)$/s.exec(pair) ?? [];
      if (index % 2 || isHarmless(key ?? "", value)) return [pair];
      return [key ? `${key}=` : "", { name: key ?? "URL_PART", value }];
    }),
  ];
}

function loginPieces(login: string): Piece[] {
  const [user = "", password] = login.split(/:(.*)/s);
  if (!password) return [{ name: "URL_USER", value: login }];
  return [isHarmless("", user) ? user : { name: "URL_USER", value: user }, ":", { name: "PASSWORD", value: password }];
}

/** Each leaf is judged under its own key, or under that of a secret around it. */
export function secretsInJson(name: string, json: unknown, showsProse = false): Secret[] {
  if (Array.isArray(json)) return json.flatMap((item) => secretsInJson(name, item, showsProse));
  if (
    showsProse &&
    typeof json === "string" &&
    !isSecretName(name) &&
    PROSE.test(json) &&
    !/secret|passw|bearer|basic|token/i.test(json)
  )
    return [];
  if (!isObject(json)) return piecesOf(name, String(json)).filter(isSecret);
  const nameFor = (key: string): string =>
    !isReadable(key) || (isSecretName(name) && !isSecretName(key)) ? name : key;
  return Object.entries(json).flatMap(([key, child]) => [
    ...(isReadable(key) ? [] : [{ name, value: key }]),
    ...secretsInJson(nameFor(key), child, showsProse),
  ]);
}

/** What a server may take out of a secret and repeat alone, such as the password of a connection string. */
export function secretsWithin({ name, value }: Secret): Secret[] {
  const json = /^\s*[[{]/.test(value) ? parseJson(value) : undefined;
  const pairs = [...value.matchAll(PAIR)].flatMap(([, key = "", ...spellings]) => {
    const content = spellings.find(Boolean) ?? "";
    const named = isSecretName(key) ? key : name;
    return isHarmless(named, content) || (isReadable(content) && !isSecretName(named)) ? [] : { name, value: content };
  });
  const login = /^[A-Za-z\d+/]{8,}={0,2}$/.test(value) ? Buffer.from(value, "base64").toString() : value;
  const password = /^[\w.@-]+:(?!\/\/)([!-~]+)$/.exec(login)?.[1];
  // These survive any escaping, and any cut at a line's end.
  const generated = value.split(/[^A-Za-z\d]+/).filter((run) => run.length >= 8 && !isReadable(run));
  return [
    ...(json === undefined ? pairs : secretsInJson("", json)),
    ...(URL_START.test(value) ? urlPieces(value).filter(isSecret) : []),
    ...[unescape(value), value.trim(), password ?? [], generated].flat().map((part) => ({ name, value: part })),
  ]
    .filter((part) => part.value !== value)
    .map((part) => ({ name: part.name || name, value: part.value, kind: "part" }));
}
