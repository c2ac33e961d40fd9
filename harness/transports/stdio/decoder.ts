import { isUtf8 } from "node:buffer";
import type { Sender } from "../../../schemas/protocol.js";
import { looksLikeJsonRpc, type Frame, type FrameDefect } from "../../wire/frame.js";
import { cut, parseJson } from "../../basics/json.js";
import { isPlainlySmall, JsonScanner } from "../../wire/json-scanner.js";
import { LIMITS, messageTooLong } from "../../basics/limits.js";

const NEWLINE = 0x0a;
const [OPEN_BRACE, OPEN_BRACKET] = Buffer.from("{[");
const BLANKS = new Set(Buffer.from(" \t\r"));

/**
 * Cuts a byte stream into frames, the same ones however it is chunked. It follows the JSON instead of splitting at
 * newlines, so that a server with broken framing gets that one finding and is still judged on everything else.
 */
export class StdioDecoder {
  readonly #from: Sender;
  readonly #emit: (frame: Frame) => void;
  /** The bytes since the last frame, but for those of the chunk being read. */
  #held: Buffer[] = [];
  #heldLength = 0;
  /** The JSON value being followed, and where among those bytes it began. */
  #json: { scanner: JsonScanner; start: number; behindNoise: boolean; spansLines: boolean } | undefined;
  #lineHasNoise = false;
  #lineHasMessage = false;
  #atLineStart = true;

  constructor(from: Sender, emit: (frame: Frame) => void) {
    this.#from = from;
    this.#emit = emit;
  }

  /** @throws {LimitExceeded} */
  push(chunk: Buffer): void {
    let start = 0;
    let lineEnd = 0;
    const take = (end: number): Buffer => this.#take(chunk.subarray(start, (start = end)));
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index] ?? 0;
      const atLineStart = this.#atLineStart;
      this.#atLineStart = byte === NEWLINE;
      // Indented JSON opens nothing in the first column, so this starts a new message after an unfinished one.
      if (this.#json && atLineStart && (byte === OPEN_BRACE || byte === OPEN_BRACKET)) this.#endNoise(take(index));

      const whole = atLineStart && byte === OPEN_BRACE ? wholeLineAt(chunk, index) : undefined;
      if (whole) {
        index = whole.end - 1;
        this.#endValue(take(whole.end), whole);
      } else if (byte === NEWLINE) {
        if (this.#json && !this.#json.behindNoise && !this.#json.scanner.inString) this.#json.spansLines = true;
        else this.#endNoise(take(index + 1));
      } else if (this.#json) {
        if (lineEnd <= index) lineEnd = endOfLine(chunk, index);
        const end = this.#json.scanner.scan(chunk, index, lineEnd);
        index = (end ?? lineEnd) - 1;
        if (end !== undefined) this.#endValue(take(end));
      } else if (byte === OPEN_BRACE || (byte === OPEN_BRACKET && !this.#lineHasNoise)) {
        const position = this.#heldLength + index - start;
        this.#json = {
          scanner: new JsonScanner(),
          start: position,
          behindNoise: this.#lineHasNoise,
          spansLines: false,
        };
        this.#json.scanner.scan(chunk, index, index + 1);
      } else if (!BLANKS.has(byte)) {
        this.#lineHasNoise = true;
      }
    }
    this.#hold(chunk.subarray(start));
  }

  /** The stream ended by itself, so what is left over is the sender's doing. */
  end(): void {
    if (this.#lineHasMessage && !this.#json && !this.#lineHasNoise) {
      this.#emit({ from: this.#from, text: "", value: undefined, defects: ["missing-newline"] });
    } else if (this.#heldLength > 0) {
      this.#endNoise(this.#take(Buffer.alloc(0)));
    }
  }

  /** The sender was killed, perhaps in mid-message: only plain text that is left over counts. */
  interrupt(): void {
    if (this.#lineHasNoise || this.#json?.spansLines) this.end();
  }

  #hold(bytes: Buffer): void {
    this.#held.push(bytes);
    this.#heldLength += bytes.length;
    if (this.#heldLength > LIMITS.messageBytes) throw messageTooLong();
  }

  #take(last: Buffer): Buffer {
    this.#hold(last);
    const bytes = this.#held.length === 1 ? last : Buffer.concat(this.#held);
    this.#held = [];
    this.#heldLength = 0;
    return bytes;
  }

  #endNoise(bytes: Buffer): void {
    if (this.#json || this.#lineHasNoise || !this.#lineHasMessage) this.#emitNoise(bytes);
    this.#json = undefined;
    this.#lineHasNoise = this.#lineHasMessage = false;
  }

  #emitNoise(bytes: Buffer): void {
    const text = cut(bytes.toString(), LIMITS.evidenceChars).replace(/\r?\n$/, "");
    this.#emit({ from: this.#from, text, bytes: bytes.length, value: undefined, defects: ["not-a-message"] });
  }

  #endValue(bytes: Buffer, read?: WholeLine): void {
    const { start = 0, behindNoise, spansLines } = this.#json ?? {};
    this.#json = undefined;
    const own = bytes.subarray(start);
    const text = read?.text ?? own.toString();
    const value = read?.value ?? parseJson(text);
    if (!looksLikeJsonRpc(value)) {
      // The whole line is noise; past the evidence's length, its text is of no use.
      this.#hold(bytes.subarray(0, LIMITS.evidenceChars * 4));
      this.#lineHasNoise = true;
      return;
    }
    const defects: FrameDefect[] = [];
    if (behindNoise) {
      this.#emitNoise(bytes);
      defects.push("behind-noise");
    } else if (this.#lineHasMessage) defects.push("missing-newline");
    if (spansLines) defects.push("embedded-newline");
    if (!isUtf8(own)) defects.push("invalid-utf8");
    this.#lineHasNoise = false;
    this.#lineHasMessage = true;
    this.#emit({ from: this.#from, text: cut(text, LIMITS.evidenceChars), bytes: own.length, value, defects });
  }
}

interface WholeLine {
  readonly end: number;
  readonly text: string;
  readonly value: unknown;
}

/** The usual line, which is one small object and nothing else, is not followed byte by byte. */
function wholeLineAt(chunk: Buffer, start: number): WholeLine | undefined {
  const end = endOfLine(chunk, start);
  const text = chunk.toString("utf8", start, end);
  const value = text.endsWith("}") && isPlainlySmall(text) ? parseJson(text) : undefined;
  return value === undefined ? undefined : { end, text, value };
}

function endOfLine(chunk: Buffer, from: number): number {
  const newline = chunk.indexOf(NEWLINE, from);
  return newline === -1 ? chunk.length : newline;
}
