import { createReadStream } from "node:fs";
import { isObject, parseJson, type JsonObject } from "../basics/json.js";
import { LIMITS } from "../basics/limits.js";
import { BadTrace, TRACE_FORMAT_VERSION, type TraceEntry, type TraceEvent } from "./format.js";

/** @throws {BadTrace} */
export async function* readTrace(path: string, signal?: AbortSignal): AsyncGenerator<TraceEntry> {
  const launches = new Set<string>();
  let unfinished: number | undefined;
  for await (const [line, text] of filledLines(path)) {
    signal?.throwIfAborted();
    const record = parseJson(text);
    const event = isObject(record) ? eventOf(record, line) : undefined;
    // The last line of one launch is followed by the header of the next.
    if (unfinished && event?.kind !== "start") throw badLine(unfinished, "is not JSON");
    if (unfinished) yield { kind: "cut-off", line: unfinished };
    unfinished = undefined;
    if (record === undefined) {
      if (text.includes("\0")) throw badLine(line, "is not UTF-8 text. Save the file as UTF-8, uncompressed");
      if (!text.startsWith("{") || launches.size === 0) throw badLine(line, "is not JSON");
      unfinished = line;
    } else if (!event || !isObject(record) || typeof record.launch !== "string") {
      throw badLine(line, 'is not a line of a trace, which "mcp-conformance record" writes');
    } else {
      if (event.kind === "start") launches.add(record.launch);
      if (!launches.has(record.launch)) throw badLine(line, "belongs to a launch whose header is missing");
      yield { ...event, launch: record.launch, line };
    }
  }
  if (unfinished) yield { kind: "cut-off", line: unfinished };
  if (launches.size === 0) throw new BadTrace("is empty.");
}

function badLine(line: number, problem: string): BadTrace {
  return new BadTrace(`cannot be read: line ${line} ${problem}.`);
}

function eventOf(record: JsonObject, line: number): TraceEvent | undefined {
  const { formatVersion, from, text, base64, closed, exit } = record;
  if (typeof formatVersion === "number" && formatVersion > TRACE_FORMAT_VERSION)
    throw badLine(line, `has format ${formatVersion}, which needs a newer mcp-conformance`);
  if (formatVersion === TRACE_FORMAT_VERSION) return { kind: "start" };
  if (isObject(exit)) {
    const code = Number.isInteger(exit.code) ? Number(exit.code) : null;
    const signal = typeof exit.signal === "string" ? exit.signal : null;
    const spawnError = typeof exit.spawnError === "string" ? exit.spawnError : undefined;
    return { kind: "exit", exit: { code, signal, spawnError } };
  }
  if (from !== "client" && from !== "server") return undefined;
  if (typeof text === "string") return { kind: "bytes", from, bytes: Buffer.from(text) };
  if (closed === true) return { kind: "closed", from };
  if (typeof base64 !== "string") return undefined;
  const bytes = Buffer.from(base64, "base64");
  return bytes.toString("base64") === base64 ? { kind: "bytes", from, bytes } : undefined;
}

/** Unlike `readline`, it refuses an endless line. Trimming takes off a CR and a byte-order mark too. */
async function* filledLines(path: string): AsyncGenerator<[number, string]> {
  let line = 1;
  let held = "";
  for await (const chunk of createReadStream(path, "utf8")) {
    const pieces = String(chunk).split("\n");
    const rest = pieces.pop() ?? "";
    for (const piece of pieces) {
      const text = (held + piece).trim();
      held = "";
      if (text) yield [line, text];
      line++;
    }
    held += rest;
    if (held.length > LIMITS.messageBytes) throw badLine(line, "is far longer than a line of a trace");
  }
  if (held.trim()) yield [line, held.trim()];
}
