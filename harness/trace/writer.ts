import { isUtf8 } from "node:buffer";
import { randomBytes } from "node:crypto";
import { constants, fchmodSync, fstatSync, openSync, readSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import type { Sender } from "../../schemas/protocol.js";
import type { JsonObject } from "../basics/json.js";
import type { Exit } from "../transports/stdio/spawn.js";
import { NAME, VERSION } from "../basics/version.js";
import { TRACE_FORMAT_VERSION } from "./format.js";

const OWNER_ONLY = 0o600;
const HEAD_BYTES = 256;
const NEWLINE = 0x0a;
const { O_APPEND, O_CREAT, O_NONBLOCK, O_RDWR } = constants;

/**
 * Adds one launch to a trace. Each event is one unbuffered append, so a kill loses nothing and launches can share
 * the file. It never throws: it tells of its first failure, and writes no more.
 */
export class TraceWriter {
  readonly #launch = randomBytes(4).toString("hex");
  readonly #onFailure: (error: unknown) => void;
  #file: number | undefined;

  constructor(path: string, program: string, onFailure: (error: unknown) => void) {
    this.#onFailure = onFailure;
    try {
      this.#file = openForAppending(path);
    } catch (error) {
      onFailure(error);
    }
    // Any argument may be a secret, so none is kept.
    this.#append(() => [
      { formatVersion: TRACE_FORMAT_VERSION, recorder: `${NAME} ${VERSION}`, program: basename(program) },
    ]);
  }

  bytes(from: Sender, chunk: Buffer): void {
    this.#append(() =>
      linesOf(chunk).map((line) =>
        isUtf8(line) ? { from, text: line.toString() } : { from, base64: line.toString("base64") },
      ),
    );
  }

  closed(from: Sender): void {
    this.#append(() => [{ from, closed: true }]);
  }

  exit(exit: Exit): void {
    this.#append(() => [{ exit }]);
  }

  #append(records: () => JsonObject[]): void {
    if (this.#file === undefined) return;
    try {
      const stamp = { time: new Date().toISOString(), launch: this.#launch };
      const lines = records().map((record) => `${JSON.stringify({ ...stamp, ...record })}\n`);
      writeFileSync(this.#file, lines.join(""));
    } catch (error) {
      this.#file = undefined;
      this.#onFailure(error);
    }
  }
}

function openForAppending(path: string): number {
  const file = openSync(path, O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK, OWNER_ONLY);
  const stats = fstatSync(file);
  // A pipe could stall the connection, and /dev/stdout would corrupt it.
  if (!stats.isFile()) throw new Error("it is not a regular file");
  const head = Buffer.alloc(HEAD_BYTES);
  const start = head.toString("utf8", 0, readSync(file, head, 0, HEAD_BYTES, 0));
  if (!/^\s*(?:\{\s*"time"|$)|"launch"\s*:\s*"/.test(start)) throw new Error("it holds something other than a trace");
  fchmodSync(file, OWNER_ONLY);
  const last = Buffer.of(NEWLINE);
  if (stats.size > 0) readSync(file, last, 0, 1, stats.size - 1);
  // An earlier launch was cut off in mid-line.
  if (last[0] !== NEWLINE) writeFileSync(file, "\n");
  return file;
}

function linesOf(chunk: Buffer): Buffer[] {
  const lines: Buffer[] = [];
  for (let start = 0; start < chunk.length;) {
    lines.push(chunk.subarray(start, (start = chunk.indexOf(NEWLINE, start) + 1 || chunk.length)));
  }
  return lines;
}
