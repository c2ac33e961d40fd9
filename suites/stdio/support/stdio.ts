import type { Clause } from "../../../harness/api.js";
import type { Level } from "../../../reports/report.js";
import { LEGACY, MODERN } from "../../../schemas/revisions.js";

/** Where each era describes the framing of stdio. */
export function framingClauses(level: Level): Clause[] {
  return [
    { ...LEGACY, level, at: "basic/transports#stdio" },
    { ...MODERN, level, at: "basic/transports/stdio" },
  ];
}
