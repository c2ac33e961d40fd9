import type { Command } from "../basics/settings.js";
import { isHarmless, isOnDisk, isReadable, isSecretName } from "./harmless.js";
import { isSecret, type Piece, type Secret } from "./secret.js";
import { piecesOf } from "./values.js";

/** After one of these, the next word still names a program, a package or a script. */
const LAUNCHER =
  /(?:^|[/\\])(?:node|npx|npm|pnpm|pnpx|yarn|bunx?|deno|tsx|ts-node|uvx?|pipx|poetry|python[\d.]*|py|ruby|bundle|php|java|dotnet|go|cargo|docker|podman|compose|env|cmd|[a-z]{0,2}sh|cd|exec|dlx|run|tool|mcp|fastmcp|\/c)(?:\.exe|\.cmd)?$/;
const TAKES_NO_VALUE = /^(?:-[yimqu]|-it|-jar|--(?:yes|rm|init|quiet)?)$/;
const FLAG = /^(?:-[A-Za-z]{1,3}|--?[a-z][\w.-]*|--)$/;
const REFERENCE = /\$(?:\{(\w+)}|([A-Za-z_]\w*))/g;
const ON_WINDOWS = process.platform === "win32";
const SHELL_WORD = /((?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s;&|<>()])+)/s;
const QUOTED = ON_WINDOWS ? /()"([^"]*)"/g : /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|[^'"\\]+/gs;

type Surroundings = Pick<Command, "env" | "cwd">;

function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** Reads one command's words in order, since what a word may be depends on those before it. */
class Arguments {
  readonly #around: Surroundings;
  #previous = "";
  #hasProgram = false;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  read(word: string): Piece[] {
    const previous = this.#previous;
    const flag = FLAG.test(previous) && !TAKES_NO_VALUE.test(previous) ? previous.replace(/^-+/, "") : undefined;
    const awaitsSecret = flag !== undefined && isSecretName(flag);
    const isFlag = FLAG.test(word) && isReadable(word) && !(awaitsSecret && /^-[^-]{2}/.test(word));
    this.#previous = isFlag ? word : "";
    if (isFlag) return [word];
    const { env, cwd } = this.#around;
    if (!this.#hasProgram && !awaitsSecret) {
      if (flag?.endsWith("c") && flag.length < 3) return linePieces(word, this.#around);
      this.#hasProgram = flag === undefined && !LAUNCHER.test(word) && !word.includes("=");
      if (/^[\w@.~/\\-]+(?:(?::|==)[\w./\\-]+|\[[\w,]+])?$/.test(word) && (isReadable(word) || isOnDisk(word, cwd)))
        return [word];
    }
    for (const [name, value] of Object.entries(env)) {
      const rest = word.split(value);
      if (rest.length > 1 && !isHarmless(name, value, cwd) && rest.every(isLabel))
        return rest.flatMap((text) => [{ name, value }, text]).slice(1);
    }
    // These letters often stand for a password, a key and a token.
    const isShortForSecret =
      /^[pkt]$/i.test(flag ?? "") && /^[a-z]+$/i.test(word) && !/^(?:stdio|http|sse)$/.test(word);
    return isShortForSecret ? [{ name: "ARGUMENT", value: word }] : piecesOf(flag?.[1] ? flag : "ARGUMENT", word, cwd);
  }
}

/** The pieces of each word of a program and its arguments. */
export function argumentPieces(words: readonly string[], around: Surroundings): Piece[][] {
  const reader = new Arguments(around);
  return words.map((word) => reader.read(word));
}

/** The pieces of a line of shell code. A secret stands outside any quotes. */
export function linePieces(line: string, around: Surroundings): Piece[] {
  let reader = new Arguments(around);
  const valueOf = (name: string): string | undefined => around.env[name] ?? process.env[name];
  return line.split(SHELL_WORD).flatMap((written, index): Piece[] => {
    if (index % 2 === 0) {
      if (/[;&|(\n]/.test(written)) reader = new Arguments(around);
      return [written];
    }
    const pieces = reader.read(unquoted(written, valueOf));
    const readsVariables = unquoted(written, (name) => valueOf(name) && "");
    // What comes from a variable does not stand in the line.
    const onlyNames = readsVariables !== unquoted(written, () => undefined) && isLabel(readsVariables);
    return onlyNames || !pieces.some(isSecret) ? [written] : quoted(pieces);
  });
}

/** Whether it is no more than the words around a value, such as `--token=` or `Authorization: Bearer `. */
function isLabel(text: string): boolean {
  return /^(?:[\w.-]+[=:] ?)?(?:Bearer |Basic )?$/.test(text) ? isReadable(text) : isHarmless("", text);
}

function unquoted(written: string, valueOf: (name: string) => string | undefined): string {
  const expand = (text: string): string =>
    text.replace(REFERENCE, (whole, braced?: string, bare?: string) => valueOf(braced ?? bare ?? "") ?? whole);
  return written.replace(QUOTED, (bare, single?: string, double?: string, escaped?: string) =>
    double === undefined ? (single ?? escaped ?? expand(bare)) : expand(double).replace(/\\(["\\$`])/g, "$1"),
  );
}

/** One word as shell code. */
function quoted(pieces: readonly Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (typeof last === "string" && !isSecret(piece)) joined[joined.length - 1] = last + piece;
    else joined.push(piece);
  }
  return joined.map((piece) => (isSecret(piece) ? piece : shellWord(piece)));
}

/** The whole command as shell code. */
export function commandPieces(command: Command): Piece[] {
  const { run } = command;
  if (typeof run === "string") return linePieces(run, command);
  return argumentPieces(run, command).flatMap((word, index) => [index > 0 ? " " : "", ...quoted(word)]);
}

/** A variable that holds any secret is withheld whole, so that a reproduction can read it by its own name. */
export function variableSecrets(name: string, value: string, cwd?: string): Secret[] {
  const inside = piecesOf(name, value, cwd).filter(isSecret);
  return inside.length > 0 ? [{ name, value }, ...inside.filter((secret) => secret.value !== value)] : [];
}

export function commandSecrets(command: Command): Secret[] {
  const { run, env, cwd } = command;
  const read = [...[run].flat().join(" ").matchAll(REFERENCE)].map(([, braced, bare]) => braced ?? bare ?? "");
  return [
    ...Object.entries(env).flatMap(([name, value]) => variableSecrets(name, value, cwd)),
    ...read.flatMap((name) => variableSecrets(name, process.env[name] ?? "", cwd)),
    ...commandPieces(command).filter(isSecret),
  ];
}
