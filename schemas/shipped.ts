import { readFileSync } from "node:fs";

/** A file that the package ships, by its path from the root. That holds from `dist/` too, which is as deep as this folder. */
export function readShipped(path: string): string {
  return readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
}
