import { LimitExceeded, LIMITS } from "./limits.js";

const [QUOTE, BACKSLASH, OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET] = Buffer.from('"\\{}[]');

/** Follows the brackets of one JSON value, byte by byte, to find its end and to refuse runaway nesting early. */
export class JsonScanner {
  inString = false;
  #escaped = false;
  #depth = 0;

  /** @throws {LimitExceeded} */
  closesAt(byte: number): boolean {
    if (this.inString) {
      if (this.#escaped) this.#escaped = false;
      else if (byte === BACKSLASH) this.#escaped = true;
      else if (byte === QUOTE) this.inString = false;
    } else if (byte === QUOTE) {
      this.inString = true;
    } else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) {
      if (++this.#depth > LIMITS.nesting) {
        throw new LimitExceeded(`The server sent JSON nested more than ${LIMITS.nesting} levels deep.`);
      }
    } else if (byte === CLOSE_BRACE || byte === CLOSE_BRACKET) {
      return --this.#depth === 0;
    }
    return false;
  }
}
