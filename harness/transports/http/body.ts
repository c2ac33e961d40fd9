import { isUtf8 } from "node:buffer";
import { createParser } from "eventsource-parser";
import { cut, parseJson } from "../../basics/json.js";
import { LimitExceeded, LIMITS, messageTooLong } from "../../basics/limits.js";
import {
  holdsResponse,
  looksLikeJsonRpc,
  type Frame,
  type FrameDefect,
  type HttpExchange,
  type StreamEvent,
} from "../../wire/frame.js";
import { isSuccess } from "../../wire/http.js";
import { isPlainlySmall, JsonScanner } from "../../wire/json-scanner.js";

interface BodyReader {
  /** @throws {LimitExceeded} */
  push(chunk: Buffer): void;
  /** @throws {LimitExceeded} */
  end(): void;
}

export interface BodyListener {
  frame?: ((frame: Frame) => void) | undefined;
  event?(event: StreamEvent): void;
  /** A part of an event stream that gives no frame, such as a comment. */
  skipped?(bytes: number): void;
}

const PAUSE_IN_BODY_MS = 20;
/** Parsing a larger body at every pause would cost too much. */
const MOST_EARLY_BYTES = 1024 * 1024;

/** Any body but an event stream is read as JSON, so that a wrong content type is one finding. */
export function jsonReader(exchange: HttpExchange, listener: BodyListener): BodyReader {
  const chunks: Buffer[] = [];
  let pause: NodeJS.Timeout | undefined;
  let early: Frame | undefined;
  const deliver = ({ frame, json }: ReturnType<typeof decode>): void => {
    exchange.json = json;
    exchange.frames.splice(0, 1, frame);
    listener.frame?.(frame);
  };
  /** A whole response is read even if its body never ends, so that this is one finding and the rest is judged. */
  const readEarly = (): void => {
    const bytes = Buffer.concat(chunks);
    if (exchange.end || !/[}\]]\s*$/.test(bytes.subarray(-64).toString())) return;
    try {
      const whole = decode(bytes, exchange);
      if (!holdsResponse(whole.frame)) return;
      early = whole.frame;
      deliver(whole);
    } catch (error) {
      // The end of the body meets the limit again, and reports it.
      if (!(error instanceof LimitExceeded)) throw error;
    }
  };
  return {
    push(chunk) {
      chunks.push(chunk);
      if (exchange.bodyBytes > LIMITS.messageBytes) throw messageTooLong();
      clearTimeout(pause);
      if (!early && exchange.bodyBytes <= MOST_EARLY_BYTES) pause = setTimeout(readEarly, PAUSE_IN_BODY_MS);
    },
    end() {
      clearTimeout(pause);
      const whole = decode(Buffer.concat(chunks.splice(0)), exchange);
      exchange.json = whole.json;
      if (early && whole.frame.value !== undefined) return;
      // An error status may come with any body.
      if (whole.frame.value !== undefined || (exchange.bodyBytes > 0 && isSuccess(exchange))) deliver(whole);
    },
  };
}

export function eventReader(exchange: HttpExchange, listener: BodyListener): BodyReader {
  let ending = false;
  let afterCr = false;
  let bytesSinceEvent = 0;
  let restOfBom = "\xEF\xBB\xBF";
  const deliver = (frame: Frame): void => {
    exchange.frames.push(frame);
    listener.frame?.(frame);
  };
  // The parser is fed one character for each byte, so that each event's own bytes can be checked for UTF-8.
  const bytesOf = (text: string): Buffer => Buffer.from(text, "latin1");
  const parser = createParser({
    onRetry: (ms) => (exchange.retryMs = ms),
    onComment: (comment) => listener.skipped?.(comment.length),
    onError({ line = "" }) {
      listener.skipped?.(line.length);
      const { frame } = decode(bytesOf(line), exchange);
      if (frame.value === undefined) return;
      exchange.strayLine ??= frame.text;
      if (holdsResponse(frame)) deliver(misplaced(frame));
    },
    onEvent({ id, event: type = "message", data }) {
      bytesSinceEvent = 0;
      const decoded = decode(bytesOf(data), exchange).frame;
      const frame = type === "message" && data.trim() !== "" ? decoded : undefined;
      const event = { id, type, data: decoded.text, frame };
      exchange.endsMidEvent ||= ending;
      exchange.events.push(event);
      listener.event?.(event);
      if (frame) return deliver(frame);
      listener.skipped?.(data.length);
      if (holdsResponse(decoded)) deliver(misplaced(decoded));
    },
  });
  return {
    push(chunk) {
      bytesSinceEvent += chunk.length;
      if (bytesSinceEvent > LIMITS.messageBytes) throw messageTooLong();
      // The parser would hold back a line that ends in a lone CR until more arrives.
      let text = chunk.toString("latin1", afterCr && chunk[0] === 0x0a ? 1 : 0);
      // It would also miss a byte order mark that comes in pieces.
      while (text && text[0] === restOfBom[0]) [text, restOfBom] = [text.slice(1), restOfBom.slice(1)];
      if (text) restOfBom = "";
      afterCr = text.endsWith("\r");
      parser.feed(text.replace(/\r\n?/g, "\n").replace(/\n{3,}/g, "\n\n"));
    },
    end() {
      // Clients drop an unfinished event. It is read all the same, so that the rest can be judged.
      ending = true;
      parser.feed("\n\n");
    },
  };
}

/** A response that stands where no client looks is read all the same, so that the rest can be judged. */
export function misplaced(frame: Frame): Frame {
  return { ...frame, defects: [...frame.defects, "behind-noise"] };
}

function decode(bytes: Buffer, http: HttpExchange): { frame: Frame; json: unknown } {
  const text = bytes.toString();
  if (!isPlainlySmall(text) && /^\s*[[{]/.test(text)) new JsonScanner().scan(bytes);
  const json = parseJson(text);
  const value = looksLikeJsonRpc(json) ? json : undefined;
  const defects: FrameDefect[] = value === undefined ? ["not-a-message"] : isUtf8(bytes) ? [] : ["invalid-utf8"];
  return {
    json,
    frame: { from: "server", text: cut(text, LIMITS.evidenceChars), bytes: bytes.length, value, defects, http },
  };
}
