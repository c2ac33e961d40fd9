import { readFileSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import type { Command } from "../harness/basics/settings.js";
import { wordsOf } from "../reports/source-files.js";

/** What a server's command says about where its code is. Paths are absolute. */
export interface Launched {
  readonly words: readonly string[];
  readonly cwd: string;
  /** The program as it was found, links and all, since a virtual environment's Python is a link out of it. */
  readonly program: string | undefined;
  /** The script or binary that holds the server. */
  readonly entry: string | undefined;
  /** The folder whose manifests describe it. A server that the command fetches has none. */
  readonly folder: string | undefined;
}

const SCRIPT = /\.(?:[cm]?[jt]sx?|py|go|jar|dll|csproj)$/;
const FETCHES = /(?:^|[ /\\])(?:npx|bunx|pnpx|uvx|pipx|docker|podman|dnx|jbang|dlx|npm exec|uv tool)(?:\.\w+)? |@v?\d/;
/** These run the project in the working directory. */
const RUNNER =
  /(?:^|[/\\])(?:npm|pnpm|yarn|bun|deno|node|tsx|uv|poetry|pdm|python[\d.]*|go|cargo|java|mvnw?|gradlew?|dotnet|make)(?:\.\w+)?$/;
const FOLDER_FLAG = /^(?:--directory|--project|--prefix|-C)$/;

export function launchedBy({ run, env, cwd = "." }: Command): Launched {
  const words = (typeof run === "string" ? wordsOf(run) : run).filter((word) => !/^\w+=/.test(word));
  const [first = "", ...rest] = words;
  const base = resolve(cwd, words.find((_, index) => FOLDER_FLAG.test(words[index - 1] ?? "")) ?? ".");
  const path = /[/\\]/.test(first) ? [cwd] : (env.PATH ?? process.env.PATH ?? "").split(delimiter);
  const program = path.map((folder) => resolve(folder, first)).find(isFile);
  const fetches = FETCHES.test(words.join(" "));
  const isRunner = fetches || RUNNER.test(first);
  const named = isRunner
    ? [
        ...rest
          .filter((word) => SCRIPT.test(word) && !word.includes("node_modules/tsx/"))
          .map((word) => resolve(base, word)),
        ...(fetches ? rest.filter((word) => !word.startsWith("-")).slice(0, 1) : []).map((word) =>
          join(base, "node_modules/.bin", word),
        ),
      ].find(isFile)
    : program;
  const entry = named && realpathSync(named);
  const folder = entry ? dirname(entry) : isRunner && !fetches ? base : undefined;
  return { words, cwd: base, program, entry, folder };
}

/** The folder and those above it, nearest first. */
export function upFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...upFrom(dirname(folder))];
}

export function isFile(path: string): boolean {
  return sizeOf(path) !== undefined;
}

/** A file that is missing, unreadable or larger than `limit` bytes says nothing. */
export function textIn(path: string, limit: number, encoding: BufferEncoding = "utf8"): string {
  try {
    return (sizeOf(path) ?? Infinity) > limit ? "" : readFileSync(path, encoding);
  } catch {
    return "";
  }
}

function sizeOf(path: string): number | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? stats.size : undefined;
  } catch {
    return undefined;
  }
}
