import earlier from "../library/rule-order.json" with { type: "json" };
import { REVISIONS } from "../schemas/revisions.js";
import { RULES } from "../suites/index.js";

/** Stored baselines count into this list, so it only ever grows at its end. */
export function ruleOrder(): string {
  return `${JSON.stringify([...new Set([...earlier, ...REVISIONS, ...RULES.map(({ id }) => id)])], undefined, 2)}\n`;
}
