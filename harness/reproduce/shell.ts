import type { Secret } from "../secrets.js";

/** All but printable ASCII, and the last character of what a CI runner takes for a command. */
const UNSHOWABLE = /[^ -~]|\[(?<=##[a-zA-Z]{0,16}\[)|:(?<=(?:^|\s)::)/gu;
/** Written as `{100,}`, it would overflow the stack on megabytes. */
const PADDING = /( {100} *)/;
const NAMED_ESCAPES: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

export const VARIABLE_NAME = /^[A-Za-z_]\w*$/;

type Encoding = "utf8" | "latin1";

function isShowable(text: string): boolean {
  return text.search(UNSHOWABLE) < 0 && !PADDING.test(text);
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

function asFormat(text: string, encoding: Encoding): string {
  const octal = (character: string): string =>
    [...Buffer.from(character, encoding)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  return text
    .replace(/[\\%]/g, "$&$&")
    .replace(UNSHOWABLE, (character) => NAMED_ESCAPES[character] ?? octal(character));
}

/** Parts alternate between plain text and a secret, before and after. */
function splitAround(parts: string[], secret: string): string[] {
  const split = (part: string): string[] =>
    part
      .split(secret)
      .flatMap((piece) => [secret, piece])
      .slice(1);
  return parts.flatMap((part, index) => (index % 2 ? part : split(part)));
}

export function variableFor(name: string): string {
  return name.replace(/\W+/g, "_").replace(/^(?=\d|$)/, "_");
}

/** Writes any text for a POSIX shell, in printable ASCII and with a variable in the place of each secret. */
export class Shell {
  readonly #variables = new Map<string, string>();
  /** The longest first. One may be too long for a regular expression. */
  readonly #secrets: readonly string[];

  constructor(secrets: readonly Secret[]) {
    // A variable that already holds the value makes a line that runs as it stands.
    const isSet = ({ name, value }: Secret): boolean => process.env[name] === value;
    for (const secret of [...secrets.filter(isSet), ...secrets]) {
      const name = variableFor(secret.name);
      this.#name(secret.value, isSet(secret) ? name : name.toUpperCase());
    }
    for (const [value, name] of Array.from(this.#variables)) {
      const escaped = JSON.stringify(value).slice(1, -1);
      this.#name(escaped, `${name}_JSON`);
      this.#name(JSON.stringify(escaped).slice(1, -1), `${name}_JSON`);
      this.#name(encodeURIComponent(Buffer.from(value).toString()), `${name}_ENCODED`);
      this.#name(value.toLowerCase(), `${name}_LOWERCASE`);
    }
    this.#secrets = [...this.#variables.keys()].sort((a, b) => b.length - a.length);
  }

  /** One argument. It loses only line breaks at its very end, which no shell keeps. */
  word(text: string, encoding: Encoding = "utf8"): string {
    if (!isShowable(text)) return `"$(${this.print(text, encoding)})"`;
    const literal = (part: string): string => (/^[\w@%+:,./-]*$/.test(part) ? part : quoted(part));
    return this.#map(text, literal, (name) => `"$${name}"`) || "''";
  }

  /** A command that writes exactly this text. Padding is generated. */
  print(text: string, encoding: Encoding = "utf8"): string {
    const values: string[] = [];
    const insert = (conversion: string, value: string): string => {
      values.push(value);
      return conversion;
    };
    const literal = (part: string): string =>
      part
        .split(PADDING)
        .map((piece, index) => (index % 2 ? insert(`%${piece.length}s`, "''") : asFormat(piece, encoding)))
        .join("");
    const format = this.#map(text, literal, (name) => insert("%s", `"$${name}"`));
    return ["printf", quoted(format.replace(/^-/, "\\055")), ...values].join(" ");
  }

  /** A command that writes each text on a line of its own. */
  printLines(lines: readonly string[]): string {
    if (!lines.every(isShowable)) return this.print(lines.map((line) => `${line}\n`).join(""));
    return [String.raw`printf '%s\n'`, ...lines.map((line) => this.word(line))].join(" ");
  }

  /** The user's own shell code, fit to stand between parentheses. */
  code(source: string): string {
    let quote = "";
    const literal = (part: string): string => {
      for (let index = 0; index < part.length; index++) {
        const character = part.charAt(index);
        if (character === "\\" && quote !== "'") index++;
        else if (character === quote) quote = "";
        else if (quote === "" && `'"`.includes(character)) quote = character;
      }
      return part;
    };
    const variable = (name: string): string => (quote === '"' ? `\${${name}}` : `${quote}"$${name}"${quote}`);
    const code = this.#map(source, literal, variable);
    // A comment or a backslash would swallow the closing parenthesis, and a list would escape a failed `cd`.
    return isShowable(code) && !/[#;&|]|\\$|^\(/.test(code) ? code : `eval ${new Shell([]).word(code)}`;
  }

  #name(value: string, wanted: string): void {
    if (value === "" || this.#variables.has(value)) return;
    const taken = new Set(this.#variables.values());
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted}_${count}`;
    this.#variables.set(value, name);
  }

  #map(text: string, literal: (part: string) => string, variable: (name: string) => string): string {
    const parts = this.#secrets.reduce(splitAround, [text]);
    return parts.map((part, index) => (index % 2 ? variable(this.#variables.get(part) ?? "") : literal(part))).join("");
  }
}
