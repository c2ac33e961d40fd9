import { isObject } from "./json.js";

export interface Secret {
  /** The variable or option that it came from, which stands in its place. */
  readonly name: string;
  readonly value: string;
}

const SECRET_NAME =
  /key|token|secret|passw|passphrase|pass$|_pwd|auth(?!or(?!iz))|credential|cookie|bearer|dsn|(?:^|_)pat$/i;
const NAMED_VALUE =
  /(?<![\w-])(?<word>[\w-]+)(?<joint>[ =])(?=(?:"(?<double>[^"]*)"|'(?<single>[^']*)'|(?<bare>[^\s'"&]+)))/g;
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/g;
const BEARER_TOKEN = /\bBearer ([\w.~+/=-]{8,})/gi;
/** Masking anything shorter would garble ordinary text, and so would masking every short value of `--env`. */
const SHORTEST = { named: 4, inherited: 8, anyGiven: 8, fragment: 4 } as const;

/** What must not be shown: values given with `--env`, and those named like secrets in the command or environment. */
export function secretsOf(commandLine: string, given: Readonly<Record<string, string>>): Secret[] {
  const secrets: Secret[] = [];
  const add = (name: string, value: string | undefined, shortest: number): void => {
    if (value && value.length >= shortest && !/^(?:true|false|none|\$.*|--.*)$/i.test(value))
      secrets.push({ name, value });
  };
  for (const [name, value] of Object.entries(given)) {
    if (SECRET_NAME.test(name)) add(name, value, SHORTEST.named);
    else if (looksGenerated(value)) add(name, value, SHORTEST.anyGiven);
  }
  for (const [name, value] of Object.entries(process.env)) {
    if (SECRET_NAME.test(name) && !value?.startsWith("/")) add(name, value, SHORTEST.inherited);
  }
  for (const { groups = {} } of commandLine.matchAll(NAMED_VALUE)) {
    const { word = "", joint } = groups;
    // Before a space, only what follows a dash can be a flag.
    const name = word.replace(joint === "=" ? /^--?/ : /^\w*-{0,2}/, "");
    if (SECRET_NAME.test(name)) add(name, groups.double ?? groups.single ?? groups.bare, SHORTEST.named);
  }
  for (const text of [commandLine, ...Object.values({ ...process.env, ...given })]) {
    for (const [, password] of text?.matchAll(URL_PASSWORD) ?? []) add("PASSWORD", password, SHORTEST.named);
    for (const [, token] of text?.matchAll(BEARER_TOKEN) ?? []) add("TOKEN", token, SHORTEST.named);
  }
  return secrets;
}

/** Anything but a path, a list of dates or numbers, or plain words. */
function looksGenerated(value: string): boolean {
  return /\d/.test(value) && /[a-z]/i.test(value) && !/^(?:[./~]|[a-z]:\\)/i.test(value);
}

/** Gives a function that masks the secrets in a text: plain, escaped, encoded, or cut short at an ellipsis. */
export function masker(secrets: readonly Secret[]): (text: string) => string {
  const spellings = secrets
    .flatMap(({ name, value }) => {
      const escaped = JSON.stringify(value).slice(1, -1);
      const forms = [
        value,
        // Media types and host names are shown in lower case.
        value.toLowerCase(),
        escaped,
        JSON.stringify(escaped).slice(1, -1),
        encodeURIComponent(Buffer.from(value).toString()),
      ];
      return [...new Set(forms)].map((form) => ({ form, mask: `[masked ${name}]` }));
    })
    .sort((a, b) => b.form.length - a.form.length);
  return (text) =>
    spellings.reduce(
      (masked, { form, mask }) =>
        maskFragments(
          masked.replaceAll(form, () => mask),
          form,
          mask,
        ),
      text,
    );
}

function maskFragments(text: string, secret: string, mask: string): string {
  if (!text.includes("…")) return text;
  const pieces = text.split("…").map((piece, index, { length }) => {
    const longest = (isFragment: (size: number) => boolean): number => {
      for (let size = Math.min(secret.length - 1, piece.length); size >= SHORTEST.fragment; size--)
        if (isFragment(size)) return size;
      return 0;
    };
    const atStart = index > 0 ? longest((size) => piece.startsWith(secret.slice(-size))) : 0;
    const atEnd = index < length - 1 ? longest((size) => piece.endsWith(secret.slice(0, size))) : 0;
    return (atStart ? mask : "") + piece.slice(atStart, piece.length - atEnd) + (atEnd ? mask : "");
  });
  return pieces.join("…");
}

/** The fields of a report that the checker wrote itself, and that programs rely on. */
const OWN_FIELDS = new Set([
  "rule",
  "title",
  "revision",
  "level",
  "status",
  "spec",
  "fix",
  "kind",
  "cause",
  "transport",
  "era",
]);
const SERVER_DATA = new Set(["capabilities", "tools", "prompts", "resources", "resourceTemplates"]);

/** Masks, in place, every text in a report that a server or user wrote. */
export function maskReport(report: object, secrets: readonly Secret[]): void {
  if (secrets.length === 0) return;
  const mask = masker(secrets);
  const seen = new WeakSet<object>();
  const visit = (value: unknown, inServerData: boolean): unknown => {
    if (typeof value === "string") return mask(value);
    if (typeof value !== "object" || value === null || seen.has(value)) return value;
    seen.add(value);
    for (const [key, child] of Object.entries(value)) {
      if (!inServerData && OWN_FIELDS.has(key) && !(key === "fix" && "cause" in value)) continue;
      const safeKey = inServerData && isObject(value) ? mask(key) : key;
      if (safeKey !== key) Reflect.deleteProperty(value, key);
      Reflect.set(value, safeKey, visit(child, inServerData || SERVER_DATA.has(key)));
    }
    return value;
  };
  visit(report, false);
}

/** Masking errs towards too much. A finding needs a secret that surely is one: named like it, and no plain word. */
export function isCredential({ name, value }: Secret): boolean {
  return (
    SECRET_NAME.test(name) &&
    !/public|(?:id|url|uri|host|name|user)$/i.test(name) &&
    value.length >= 12 &&
    looksGenerated(value)
  );
}
