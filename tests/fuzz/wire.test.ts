import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { retryAfterMs } from "../../harness/transports/http/pacer.js";
import { eventReader, jsonReader } from "../../harness/transports/http/body.js";
import { challengesIn } from "../../harness/oauth/challenge.js";
import { fitsHeader, headerValue, paramHeaders } from "../../harness/transports/http/headers.js";
import { JsonScanner } from "../../harness/wire/json-scanner.js";
import { StdioDecoder } from "../../harness/transports/stdio/decoder.js";
import { anyJson, anyKey, awkwardText, chunkSizes, chunksOf, holds, INHERITED, textOf } from "./fuzzing.js";

const message = anyJson.map((result) => JSON.stringify({ jsonrpc: "2.0", id: 1, result }));
const textsOf = (frames) => frames.flatMap(({ value }) => (value === undefined ? [] : JSON.stringify(value)));

test("the scanner closes at a value's last byte, and not before", () =>
  holds(
    fc.property(fc.array(anyJson), fc.nat(2), chunkSizes, (value, indent, sizes) => {
      const scanner = new JsonScanner();
      const bytes = Buffer.from(JSON.stringify(value, null, indent));
      const chunks = chunksOf(bytes, sizes);
      const ends = chunks.map((chunk) => scanner.scan(chunk));
      expect(ends).toEqual(chunks.map((chunk, index) => (index === chunks.length - 1 ? chunk.length : undefined)));
    }),
  ));

test("on stdio, no line of noise costs a message or makes one", () => {
  const noise = textOf([...Array.from('{}[]"\\:, \r'), "log", '{"a":', "[INFO]"]);
  const line = fc.oneof(
    message.map((text) => ({ text, isMessage: true })),
    noise.map((text) => ({ text })),
  );
  return holds(
    fc.property(fc.array(line), chunkSizes, (lines, sizes) => {
      const frames = [];
      const decoder = new StdioDecoder("server", (frame) => frames.push(frame));
      const bytes = Buffer.from(lines.map(({ text }) => `${text}\n`).join(""));
      for (const chunk of chunksOf(bytes, sizes)) decoder.push(chunk);
      decoder.end();
      const sound = frames.filter(({ defects }) => defects.length === 0);
      expect(textsOf(sound)).toEqual(lines.filter(({ isMessage }) => isMessage).map(({ text }) => text));
    }),
  );
});

describe("HTTP bodies", () => {
  function read(reader, text, sizes = [Infinity]) {
    const bytes = Buffer.from(text);
    const exchange = { status: 200, bodyBytes: bytes.length, frames: [], events: [], endsMidEvent: false };
    const body = reader(exchange, {});
    for (const chunk of chunksOf(bytes, sizes)) body.push(chunk);
    body.end();
    const frames = exchange.frames.map(({ http: _http, ...frame }) => frame);
    return { ...exchange, frames, events: exchange.events.map(({ frame: _frame, ...event }) => event) };
  }
  const newline = fc.constantFrom("\n", "\r", "\r\n");

  test("a JSON body is what JSON.parse makes of it", () =>
    holds(
      fc.property(anyJson, chunkSizes, (value, sizes) => {
        expect(JSON.stringify(read(jsonReader, JSON.stringify(value), sizes).json)).toBe(JSON.stringify(value));
      }),
    ));

  test("an event stream reads the same however it is chunked", () => {
    const pieces = [
      ...Array.from("\n\n\r: é"),
      "data:",
      "data: ",
      "id:",
      "event:",
      "retry:",
      "5",
      '{"id":1,"result":{}}',
    ];
    return holds(
      fc.property(fc.constantFrom("", "\ufeff"), textOf(pieces, 25), chunkSizes, (mark, body, sizes) => {
        const text = mark + body;
        expect(read(eventReader, text, sizes)).toEqual(read(eventReader, text));
        expect(read(eventReader, text, [1])).toEqual(read(eventReader, text));
      }),
    );
  });

  test("events give back their messages, under each line ending and over several lines", () =>
    holds(
      fc.property(fc.array(message), newline, fc.nat(1), chunkSizes, (messages, end, indent, sizes) => {
        const linesOf = (text) => JSON.stringify(JSON.parse(text), null, indent).split("\n");
        const lines = messages.flatMap((text) => [": ping", ...linesOf(text).map((line) => `data: ${line}`), ""]);
        const { frames, endsMidEvent } = read(eventReader, lines.map((line) => line + end).join(""), sizes);
        expect([textsOf(frames), endsMidEvent]).toEqual([messages, false]);
      }),
    ));
});

describe("WWW-Authenticate", () => {
  const parse = (header) => challengesIn({ headers: { "www-authenticate": header } });
  const token = fc.constantFrom("Bearer", "realm", "a", "x-1", ...INHERITED);
  const value = fc.oneof(
    token.map((text) => ({ text, written: text })),
    textOf(Array.from(' ,="\\a\té'))
      .map((text) => text.replace(/[^\t -~é]/g, ""))
      .map((text) => ({ text, written: `"${text.replace(/["\\]/g, "\\$&")}"` })),
  );
  const challenge = fc.record({
    scheme: token,
    opaque: fc.constantFrom("", " YQ==", " a/b+c="),
    params: fc.uniqueArray(fc.tuple(token, value), { selector: ([name]) => name, maxLength: 3 }),
  });

  test("legal challenges come back as written, with no fault", () =>
    holds(
      fc.property(
        fc.array(challenge, { maxLength: 3 }),
        fc.constantFrom(",", ", ", " , ", ",,", "\t,\t"),
        fc.constantFrom("=", " = ", "= "),
        (challenges, comma, equals) => {
          const written = challenges.map(({ scheme, opaque, params }) => {
            const list = params.map(([name, given]) => name + equals + given.written).join(comma);
            return scheme + (list ? ` ${list}` : opaque);
          });
          expect(parse(written.join(comma))).toEqual({
            fault: undefined,
            challenges: challenges.map(({ scheme, params }) => ({
              scheme: scheme.toLowerCase(),
              params: new Map(params.map(([name, { text }]) => [name.toLowerCase(), text])),
            })),
          });
        },
      ),
    ));
});

describe("mirrored headers", () => {
  const decoded = (sent) =>
    sent.startsWith("=?base64?") && sent.endsWith("?=") ? Buffer.from(sent.slice(9, -2), "base64").toString() : sent;

  test("a value survives HTTP and the server's decoding", () =>
    holds(
      fc.property(fc.oneof(awkwardText, textOf(["=?base64?", "?=", "=", " ", "YQ=="], 3)), (text) => {
        const sent = headerValue(text);
        expect(fitsHeader(sent)).toBe(true);
        expect(decoded(sent.trim())).toBe(text.toWellFormed());
      }),
      1000,
    ));

  test("only an argument that was given makes a header", () =>
    holds(
      fc.property(anyKey, anyKey, (declared, given) => {
        const headers = paramHeaders({ properties: { [declared]: { "x-mcp-header": "A" } } }, { [given]: 1 });
        expect(headers).toEqual(declared === given ? { "Mcp-Param-A": "1" } : {});
      }),
    ));
});

test("any Retry-After gives a pause, never a negative one", () =>
  holds(
    fc.property(textOf([...Array.from("0123-.e "), "Infinity", "Jan", "2031", "GMT"], 5), (text) => {
      expect(retryAfterMs(text)).toBeGreaterThanOrEqual(0);
      if (/^\d+$/.test(text)) expect(retryAfterMs(text)).toBe(Number(text) * 1000);
    }),
  ));
