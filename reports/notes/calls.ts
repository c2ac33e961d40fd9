import { clip } from "../escape.js";
import { count } from "../phrases.js";
import { CALL_OUTCOMES, type Report, type ToolCall } from "../report.js";
import { groupBy } from "../summary.js";
import type { Note, NoteOptions } from "./note.js";

const LINES_SHOWN = 16;
/** Beside the label, in characters. */
const ROOM = { alone: 50, besideCalls: 400 } as const;
const WORDS = {
  ok: ["ok", "ok"],
  "tool-error": ["tool error", "tool errors"],
  "protocol-error": ["protocol error", "protocol errors"],
  timeout: ["timeout", "timeouts"],
  crash: ["crash", "crashes"],
} as const;

/** A line for each tool that was called, the troubled ones first, and one for all that were not. */
export function toolLines({ calls, server, run }: Report, { verbose }: NoteOptions): Note {
  const byTool = groupBy(calls ?? [], ({ tool }) => tool);
  const names = new Set(server.tools.flatMap(({ name }) => (typeof name === "string" ? name : [])));
  const uncalled = calls ? [...names].filter((name) => !byTool.has(name)) : [];
  const room = verbose ? Infinity : byTool.size > 0 ? ROOM.besideCalls : ROOM.alone;
  const worked = (own: readonly ToolCall[]): boolean => own.some(({ outcome }) => outcome === "ok");
  const linesOf = (ever: boolean): string[] =>
    [...byTool].flatMap(([tool, own]) =>
      worked(own) === ever ? `${clip(tool, 80)}: ${ever ? "" : "never succeeded, "}${tally(own)}` : [],
    );
  const cut = run.fuzz?.finished === false ? ["--fuzz did not get through its calls. --fuzz-time gives it longer"] : [];
  const never = uncalled.length > 0 ? [`never called: ${namesWithin(uncalled, room)}`] : [];
  return { label: "Tools", lines: [...cut, ...linesOf(false), ...never, ...linesOf(true)], shown: LINES_SHOWN };
}

function tally(calls: readonly ToolCall[]): string {
  return CALL_OUTCOMES.flatMap((outcome) => {
    const amount = calls.reduce((sum, call) => sum + (call.outcome === outcome ? (call.generated ?? 1) : 0), 0);
    return amount > 0 ? `${amount} ${WORDS[outcome][amount === 1 ? 0 : 1]}` : [];
  }).join(", ");
}

function namesWithin(names: readonly string[], room: number): string {
  let used = 0;
  const shown = names.filter((name) => (used += name.length + 2) <= room);
  const rest = names.length - shown.length;
  if (shown.length === 0) return count(rest, "tool");
  return shown.join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
