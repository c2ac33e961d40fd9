import { readFileSync } from "node:fs";

/**
 * A JSON file that the package ships, by its path from the root. V8 reads JSON several times faster than the same data
 * bundled as code. This folder and `dist/` are equally deep, so the path holds from both.
 */
export function readShipped(path: string): unknown {
  return JSON.parse(readFileSync(new URL(`../${path}`, import.meta.url), "utf8"));
}
