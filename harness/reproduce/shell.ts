import { isDistinct } from "../secrets/harmless.js";
import { splitAt } from "../secrets/mask.js";
import { isSecret, type Piece, type Secret } from "../secrets/secret.js";

/** All but printable ASCII, and the last character of what a CI runner takes for a command. */
const UNSHOWABLE = /[^ -~]|\[(?<=##[a-zA-Z]{0,16}\[)|:(?<=(?:^|\s)::)/gu;
/** Written as `{100,}`, it would overflow the stack on megabytes. */
const PADDING = /( {100} *)/;
const NAMED_ESCAPES: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

export const VARIABLE_NAME = /^[A-Za-z_]\w*$/;

/** A shell has these already, with another meaning. */
const TAKEN =
  /^(?:PATH|HOME|USER|LOGNAME|SHELL|TERM|PWD|IFS|ENV|LANG|UID|HOST|HOSTNAME|RANDOM|SECONDS|PROMPT|LINES|COLUMNS|_)$/;

/** A text, or one that the user gave with its secrets marked. */
type Text = string | readonly Piece[];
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
    splitAt(part, secret)
      .flatMap((piece) => [secret, piece])
      .slice(1);
  return parts.flatMap((part, index) => (index % 2 ? part : split(part)));
}

export function variableFor(name: string): string {
  return name.replace(/\W+/g, "_").replace(/^(?=\d|$)/, "_");
}

function freeVariableFor(name: string): string {
  return variableFor(name).toUpperCase().replace(TAKEN, "$&_VALUE");
}

/** Writes any text for a POSIX shell, in printable ASCII and with a variable in the place of each secret. */
export class Shell {
  readonly #variables = new Map<string, string>();
  readonly #taken = new Set<string>();
  /** The longest first. One may be too long for a regular expression. */
  readonly #secrets: readonly string[];

  constructor(secrets: readonly Secret[]) {
    // A variable that already holds the value makes a line that runs as it stands.
    const isSet = ({ name, value }: Secret): boolean => process.env[name] === value;
    for (const secret of [...secrets.filter(isSet), ...secrets]) {
      this.#name(secret.value, isSet(secret) ? variableFor(secret.name) : freeVariableFor(secret.name));
    }
    const isSought = (value: string): boolean => isDistinct({ name: "", value });
    for (const [value, name] of Array.from(this.#variables)) {
      if (!isSought(value)) continue;
      const escaped = JSON.stringify(value).slice(1, -1);
      this.#name(escaped, `${name}_JSON`);
      this.#name(JSON.stringify(escaped).slice(1, -1), `${name}_JSON`);
      this.#name(encodeURIComponent(Buffer.from(value).toString()), `${name}_ENCODED`);
      this.#name(value.toLowerCase(), `${name}_LOWERCASE`);
    }
    this.#secrets = [...this.#variables.keys()].filter(isSought).sort((a, b) => b.length - a.length);
  }

  /** One argument. It loses only line breaks at its very end, which no shell keeps. */
  word(text: Text, encoding: Encoding = "utf8"): string {
    if (!isShowable(this.#map(text, String, () => "x"))) return `"$(${this.print(text, encoding)})"`;
    const literal = (part: string): string => (/^[\w@%+:,./-]*$/.test(part) ? part : quoted(part));
    return this.#map(text, literal, (name) => `"$${name}"`) || "''";
  }

  /** A command that writes exactly this text. Padding is generated. */
  print(text: Text, encoding: Encoding = "utf8"): string {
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
  code(source: Text): string {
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
    let name = wanted;
    for (let count = 2; this.#taken.has(name); count++) name = `${wanted}_${count}`;
    this.#variables.set(value, name);
    this.#taken.add(name);
  }

  #map(text: Text, literal: (part: string) => string, variable: (name: string) => string): string {
    const marked = [""];
    for (const piece of typeof text === "string" ? [text] : text) {
      if (isSecret(piece)) this.#name(piece.value, freeVariableFor(piece.name));
      marked.push(...(isSecret(piece) ? [piece.value, ""] : [`${marked.pop()}${piece}`]));
    }
    const parts = this.#secrets.reduce(splitAround, marked);
    return parts.map((part, index) => (index % 2 ? variable(this.#variables.get(part) ?? "") : literal(part))).join("");
  }
}
