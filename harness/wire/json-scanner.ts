import { LimitExceeded, LIMITS } from "../basics/limits.js";

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const [COMMA, OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET] = Buffer.from(",{}[]");

/** Follows the brackets of one JSON value to find its end and to refuse a runaway before it is parsed. */
export class JsonScanner {
  inString = false;
  #escaped = false;
  /** The commas so far in the innermost open array or object, and in each of those around it. */
  #commas = 0;
  readonly #outerCommas: number[] = [];
  #values = 0;

  /**
   * Reads on, and gives the position after the value's last byte if that comes before `end`.
   * @throws {LimitExceeded}
   */
  scan(bytes: Buffer, start = 0, end = bytes.length): number | undefined {
    for (let index = start; index < end;) {
      if (this.inString) index = this.#skipString(bytes, index, end);
      else if (this.#closesAt(bytes[index++])) return index;
    }
    return undefined;
  }

  #skipString(bytes: Buffer, start: number, end: number): number {
    const from = this.#escaped ? start + 1 : start;
    const quote = bytes.indexOf(QUOTE, from);
    const stop = quote === -1 ? end : Math.min(quote, end);
    let backslashes = 0;
    while (stop - backslashes > from && bytes[stop - backslashes - 1] === BACKSLASH) backslashes++;
    this.#escaped = stop === end && backslashes % 2 === 1;
    this.inString = stop === end || backslashes % 2 === 1;
    return stop + 1;
  }

  #closesAt(byte: number | undefined): boolean {
    if (byte === QUOTE) {
      this.inString = true;
    } else if (byte === COMMA) {
      if (++this.#commas >= LIMITS.width) throw tooMany(LIMITS.width, "entries in one array or object");
      this.#countValue();
    } else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) {
      if (this.#outerCommas.push(this.#commas) > LIMITS.nesting) throw tooDeep();
      this.#commas = 0;
      this.#countValue();
    } else if (byte === CLOSE_BRACE || byte === CLOSE_BRACKET) {
      this.#commas = this.#outerCommas.pop() ?? 0;
      return this.#outerCommas.length === 0;
    }
    return false;
  }

  #countValue(): void {
    if (++this.#values > LIMITS.valuesPerMessage) throw tooMany(LIMITS.valuesPerMessage, "values in one message");
  }
}

/** Most messages are too small to pass any limit, and need no scan for it. */
export function isPlainlySmall(text: string): boolean {
  return text.length < LIMITS.width && (text.match(/[[{]/g)?.length ?? 0) <= LIMITS.nesting;
}

function tooDeep(): LimitExceeded {
  return new LimitExceeded(
    `The server sent JSON nested more than ${LIMITS.nesting} levels deep.`,
    "Look for a value that contains itself, such as a recursive schema whose $ref was expanded.",
  );
}

function tooMany(limit: number, what: string): LimitExceeded {
  return new LimitExceeded(
    `The server sent more than ${limit.toLocaleString("en")} ${what}.`,
    "Look for a loop that keeps adding to a value. Split a long list into pages.",
  );
}
