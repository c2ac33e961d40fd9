import { parse } from "yaml";
import { isObject, type JsonObject } from "../../../harness/api.js";

/** Libraries differ on whether `no`, `1.0` and `2026-01-01` are strings, and any of their readings will do. */
const DIALECTS = [{ schema: "core" }, { version: "1.1" }, { schema: "failsafe" }] as const;

/** The fields at the start of a SKILL.md, as each dialect of YAML reads them. None if it does not start with any. */
export function readingsOf(markdown: string): JsonObject[] {
  const yaml = /^\uFEFF?---[ \t]*\r?\n(.*?\n)---[ \t]*(?:\r?\n|$)/s.exec(markdown)?.[1] ?? "";
  return DIALECTS.flatMap((dialect) => {
    try {
      return JSON.parse(JSON.stringify(parse(yaml, { ...dialect, logLevel: "error" }))) as unknown;
    } catch {
      return [];
    }
  }).filter(isObject);
}
