import { statSync } from "node:fs";

/** Within `dist/`. It holds one function expression, which takes `require`. */
export const BUNDLE = "cli/main.cjs";

/** V8's compiled code suits only the very build of Node that made it. Any other finds no file, and compiles as usual. */
export function codeCacheName(): string {
  return `cli/main.${process.version}-${process.arch}-${statSync(process.execPath).size}.cache`;
}
