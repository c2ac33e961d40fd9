import { wordsOf } from "../../schemas/examples.js";
import { objectOr, type JsonObject } from "../../schemas/json.js";
import { dig } from "../basics/json.js";
import { partsOf } from "./outputs.js";
import { thrownIn, traceLines, type Thrown } from "./stack-traces.js";
import { PYTHON_FAULTS, WORDINGS } from "./wordings.js";

const LONGEST_COMPLAINT = 4000;
const PYTHON_WRAPPER = /^Error (?:executing tool \S+|calling tool '[^']*'): /;
/** What an SDK or a catch-all puts before an exception's message, and that explains nothing. */
const WRAPPER = new RegExp(
  String.raw`^(?:MCP error -?\d+|Error (?:executing|calling|in|running) (?:tool )?\S+|Tool (?:\S+ )?(?:execution )?(?:failed|error)` +
    String.raw`|(?:An? )?(?:(?:unexpected|internal|unhandled|unknown) )?(?:server )?(?:error|exception)(?: occurred)?(?: invoking \S+)?` +
    String.raw`|[\w.]+(?:Error|Exception)|Something went wrong)(?::\s*|\.?$)`,
  "i",
);
/** What stands before it shows that the words are another system's. */
const RELAYED =
  /\bupstream\b|\b(?:HTTP|status(?: code)?|responded(?: with)?|returned|API error)\W{0,3}[45]\d\d\b|\b[45]\d\d (?:Internal|Bad)/i;
const RUNS = /\b(?:eval|exec|run|interpret|calc|comput|compil)/;
const CODE =
  /^(?:(?:js|javascript|python|source|shell|math) )?(?:code|script|expression|expr|function|formula|statement|command|sql)$/;
const RUNS_PROGRAMS =
  /^(?:run|exec|execute|eval|evaluate|test|build|compile|lint)$|\b(?:run|exec|execute|eval|evaluate) (?:\w+ )?(?:test|script|code|command|program|build|job|cell)s?\b/;

const MASKED_FAULTS = new Map([
  ["TypeError", "wrong type"],
  ["RangeError", "out of range"],
]);

export interface Failed {
  readonly tool: JsonObject;
  readonly arguments: unknown;
  /** The words of the error, in either channel. There are none if no reply came. */
  readonly complaint: string | undefined;
  /** What the server wrote there during the call. */
  readonly stderr: string;
}

export interface Exception {
  readonly kind: string;
  /** Its message. */
  readonly said: string;
  /** From stderr, if it showed there. */
  readonly trace: readonly string[];
}

/** The unhandled exception behind a failed call. Whatever may be a deliberate refusal is none. */
export function exceptionIn(failed: Failed): Exception | undefined {
  const { tool, stderr } = failed;
  const complaint = failed.complaint?.slice(0, LONGEST_COMPLAINT);
  const sent = textsIn(failed.arguments);
  const core = unwrapped(complaint ?? "");
  const logged = causeAmong(thrownIn(stderr), complaint);
  const thrown = logged ?? causeAmong(thrownIn(complaint ?? ""), "");
  const judge = { tool, sent, isPython: thrown?.statement !== undefined || isFromPython(complaint, stderr) };
  if (thrown && isRaisedByHand(thrown)) return undefined;

  const isAllItSays = thrown !== undefined && (!logged || core === "" || squeezed(core).startsWith(startOf(thrown)));
  const kind =
    (isAllItSays ? (kindByWording(thrown.message, judge) ?? kindByType(thrown, sent)) : undefined) ??
    kindByWording(complaint ?? "", judge) ??
    // Authors throw these too, but a reply that says nothing refuses nothing.
    (logged && logged.statement === undefined && core === "" ? MASKED_FAULTS.get(logged.type) : undefined);
  if (!kind || (kind !== "invalid result" && thrown?.type !== "panic" && mayBeForeign(tool, logged))) return undefined;
  const trace = logged ? traceLines(logged) : [];
  return { kind, said: (core && !isAllItSays ? core : thrown && traceLines(thrown)[0]) ?? core, trace };
}

/** What ended a process. Whoever threw it, nobody caught it. */
export function lastWordsIn(stderr: string): Exception | undefined {
  const thrown = thrownIn(stderr).at(-1);
  const trace = thrown ? traceLines(thrown) : [];
  return thrown && { kind: "crash", said: trace[0] ?? "", trace };
}

/** Whether the reply hides what went wrong, so that only stderr can tell. */
export function isMasked(complaint: string): boolean {
  return unwrapped(complaint.slice(0, LONGEST_COMPLAINT)) === "";
}

function unwrapped(complaint: string): string {
  const rest = complaint.trim().replace(WRAPPER, "");
  return rest === complaint ? rest : unwrapped(rest);
}

/** The Python SDK 2 words an author's refusal as version 1 words an exception, but logs which it was. */
function isFromPython(complaint = "", stderr: string): boolean {
  return PYTHON_WRAPPER.test(complaint) && !/\bTool '.*' failed: /.test(stderr);
}

/** A server may log an exception that it dealt with, so a trace counts only if the reply repeats it or says nothing. */
function causeAmong(all: readonly Thrown[], complaint: string | undefined): Thrown | undefined {
  // Only a panic explains a call that is never answered.
  if (complaint === undefined) return all.find(({ type }) => type === "panic");
  const causes = all.filter(({ type, message }) => !/ToolError|ExceptionGroup/.test(type) || !isMasked(message));
  if (isMasked(complaint)) return causes.at(-1);
  return causes.findLast((thrown) => thrown.message !== "" && squeezed(complaint).includes(startOf(thrown)));
}

function squeezed(text: string): string {
  return text.replaceAll(/\s/g, "");
}

function startOf({ message }: Thrown): string {
  return squeezed(message).slice(0, 40);
}

/** Python's own library raises by hand too, and is known by its wording. */
function isRaisedByHand({ statement, frames: [place = ""] }: Thrown): boolean {
  return /(?:^|[:;] *)(?:raise|assert)\b/.test(statement ?? "") && !isStandardLibrary(place);
}

function isStandardLibrary(frame: string): boolean {
  return /[/\\]lib[/\\](?:python[\d.]+[/\\])?(?!python|\w+-packages)|<frozen/i.test(frame) && !/-packages/.test(frame);
}

function kindByType(thrown: Thrown, sent: readonly string[]): string | undefined {
  const { type, message, statement, frames } = thrown;
  if (statement === undefined) return WORDINGS.find(({ types }) => types?.test(type))?.kind;
  if (type === "ValidationError" && frames.some((frame) => frame.endsWith("convert_result"))) return "invalid result";
  if (statement === "" || isStandardLibrary(frames[0] ?? "")) return undefined;
  // A built-in that refuses a text of ours says which, and that serves the caller as well as any refusal.
  const quoted = [...message.matchAll(/'([^']*)'?/g)].map(([, text = ""]) => text);
  if (type === "ValueError" && (quoted.length > 0 || sent.some((text) => text && message.includes(text))))
    return undefined;
  return PYTHON_FAULTS.get(type) ?? WORDINGS.find(({ types }) => types?.test(type))?.kind;
}

function kindByWording(
  complaint: string,
  { tool, sent, isPython }: { tool: JsonObject; sent: readonly string[]; isPython: boolean },
): string | undefined {
  const core = unwrapped(complaint);
  const says = (pattern: RegExp, text: string): boolean => {
    const match = pattern.exec(text);
    if (!match || RELAYED.test(text.slice(0, match.index))) return false;
    const quoted = match.slice(1).find(Boolean) ?? match[0];
    return !sent.some((own) => own === quoted || (quoted.length > 2 && own.includes(quoted)));
  };
  const described = JSON.stringify([tool.name, tool.description, dig(tool, "inputSchema", "properties")]);
  return WORDINGS.find(
    ({ anywhere = [], alone = [], python, unless }) =>
      (anywhere.some((pattern) => says(pattern, complaint)) ||
        [...alone, ...(python && isPython ? [python] : [])].some((pattern) => says(pattern, core))) &&
      !unless?.test(described.replaceAll('"pattern":"', "")),
  )?.kind;
}

/** A tool that runs code or programs reports their exceptions, which are not its own. */
function mayBeForeign({ name, description, inputSchema }: JsonObject, logged: Thrown | undefined): boolean {
  const takesCode = Object.keys(objectOr(dig(inputSchema, "properties"))).some((key) => CODE.test(wordsOf(key)));
  if (takesCode && RUNS.test(wordsOf(JSON.stringify([name, description])))) return true;
  return !logged && RUNS_PROGRAMS.test(wordsOf(String(name)));
}

function textsIn(args: unknown): string[] {
  return partsOf({ structuredContent: args }).flatMap(({ value }) => (typeof value === "string" ? value : []));
}
