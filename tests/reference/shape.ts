import type { Revision } from "../../schemas/revisions.js";
import { type Fields, isObject } from "./jsonrpc.js";

const DISPLAY = { title: "2025-06-18", icons: "2025-11-25" } as const;

/** The revision in which each field first appears. */
const INTRODUCED = {
  info: { ...DISPLAY, description: "2025-11-25", websiteUrl: "2025-11-25" },
  capabilities: { completions: "2025-03-26" },
  item: { ...DISPLAY, _meta: "2025-06-18" },
  tool: { ...DISPLAY, _meta: "2025-06-18", annotations: "2025-03-26", outputSchema: "2025-06-18" },
  toolResult: { structuredContent: "2025-06-18" },
  progress: { message: "2025-03-26" },
} as const satisfies Record<string, Record<string, Revision>>;

/** Leaves out the fields that came after the revision. Fields it does not know pass through, planted ones included. */
export function shape(kind: keyof typeof INTRODUCED, value: Fields, revision: Revision): Fields {
  if (!isObject(value)) return value;
  const introduced: Record<string, Revision> = INTRODUCED[kind];
  return Object.fromEntries(Object.entries(value).filter(([field]) => (introduced[field] ?? revision) <= revision));
}
