import { existsSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";

/** The words of a shell line without their quotes, near enough to find the files that it names. */
export function wordsOf(line: string): string[] {
  return [...line.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, a, b]) => a ?? b ?? word);
}

/** The project's own files that a server's command names. */
export function filesNamedBy(command: string, root: string): string[] {
  return wordsOf(command)
    .filter((word) => /\.\w+$/.test(word) && !/node_modules|venv/.test(word) && existsSync(resolve(root, word)))
    .flatMap((word) => pathInside(root, word) ?? []);
}

/** From `root`, with `/` between folders. Undefined for a file outside it. */
export function pathInside(root: string, file: string): string | undefined {
  const path = relative(root, resolve(root, file));
  return isAbsolute(path) || path.split(sep)[0] === ".." ? undefined : path.replaceAll(sep, "/");
}
