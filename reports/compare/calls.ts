import { canonical } from "../../schemas/json.js";
import type { OutputField, Report, ToolCall } from "../report.js";
import { groupBy } from "../summary.js";
import type { Change } from "./comparison.js";
import { shown } from "./shown.js";

type Difference = Pick<Change, "kind" | "path" | "message">;

const MOST_FIELDS_A_CALL = 10;

/** What the same calls gave on both sides. Those of `--fuzz` are left to the rules. */
export function callChanges(before: Report, after: Report): Change[] {
  const now = byCall(after);
  return [...byCall(before)].flatMap(([key, olds]) => {
    const news = now.get(key) ?? [];
    const shared = olds.flatMap((old) =>
      news.filter(({ revision }) => revision === old.revision).map((next) => ({ old, next })),
    );
    const newest = news.at(-1);
    const pairs = shared.length > 0 || !newest ? shared : [{ old: olds.at(-1) ?? olds[0], next: newest }];
    // Copies of a server share its files, so a call that creates something works under whichever revision comes first.
    const isRace = pairs.some(({ old }) => old.outcome !== "ok") && pairs.some(({ next }) => next.outcome === "ok");
    const workedBefore = pairs.some(({ old }) => old.outcome === "ok");
    const found = pairs.flatMap(({ old, next }) => {
      const differences = old.outcome === "ok" && next.outcome === "ok" ? fieldChanges(old, next) : [];
      if (old.outcome === "ok" && next.outcome !== "ok" && !isRace) differences.push(failure(next));
      if (!workedBefore && next.outcome === "ok")
        differences.push({ kind: "safe", path: "call", message: `${callText(next)} failed, and now works` });
      return differences.map((difference) => ({ difference, revision: next.revision }));
    });
    const subject = `tool ${JSON.stringify(olds[0].tool)}`;
    return [...groupBy(found, ({ difference: { kind, path } }) => `${kind} ${path}`).values()].map((group): Change => {
      const revisions = group.map(({ revision }) => revision);
      return { subject, ...group[0].difference, ...(revisions.length < pairs.length && { revisions }) };
    });
  });
}

/** The same call may be made twice, with other results. */
function byCall({ calls = [] }: Report): Map<string, [ToolCall, ...ToolCall[]]> {
  const given = calls.filter(({ generated }) => generated === undefined);
  const turns = new Map<string, number>();
  return groupBy(given, ({ tool, arguments: args, revision }) => {
    const call = canonical([tool, args]);
    const turn = turns.get(call + revision) ?? 0;
    turns.set(call + revision, turn + 1);
    return call + turn;
  });
}

function callText(call: ToolCall): string {
  return `the call with ${shown(call.arguments)}`;
}

function failure(call: ToolCall): Difference {
  return { kind: "breaking", path: "call", message: `${callText(call)} worked, and now fails (${call.outcome})` };
}

function fieldChanges({ output: before }: ToolCall, call: ToolCall): Difference[] {
  if (!before || !call.output) return [];
  const after = new Map(call.output.map((field) => [field.path, field]));
  const differences = before.flatMap((old): Difference[] => {
    const { path } = old;
    const now = after.get(path);
    const say = (kind: Change["kind"], what: string): Difference[] => [
      { kind, path: `result.${path}`, message: `${what}, in ${callText(call)}` },
    ];
    if (old.type === "sometimes" || now?.type === "sometimes" || path === "") return [];
    if (!now) {
      const parent = after.get(path.replace(/(?:\.[^.[]*|\[\])$/, ""));
      // Only the outermost loss is named, and a result too large to keep whole may hold the field further on.
      if (after.has("") || (/[.[]/.test(path) && (!parent || !hasParts(parent)))) return [];
      if (path.endsWith("[]") && parent?.type === before.find((field) => field.path === parent?.path)?.type)
        return say("review", "has no items any more");
      return say(isField(old) ? "breaking" : "review", "is gone");
    }
    if (now.type !== old.type)
      return say(hasParts(old) && !hasParts(now) ? "breaking" : "review", `was ${old.type}, and is now ${now.type}`);
    return old.digest && now.digest && old.digest !== now.digest ? say("review", "has another value") : [];
  });
  const breakingFirst = differences.toSorted((a, b) => a.kind.localeCompare(b.kind, "en"));
  return breakingFirst.slice(0, MOST_FIELDS_A_CALL);
}

/** Prose and pictures are no field that a program reads. */
function isField({ path, type }: OutputField): boolean {
  return (path !== "text" && path !== "content") || type !== "string";
}

function hasParts({ type }: OutputField): boolean {
  return /object|array/.test(type);
}
