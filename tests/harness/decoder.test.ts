import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Frame } from "../../harness/wire/frame.js";
import { LimitExceeded, LIMITS } from "../../harness/basics/limits.js";
import { StdioDecoder } from "../../harness/transports/stdio/decoder.js";

const SEEDED = { seed: 20_241_105, numRuns: 500 };
const PING = '{"jsonrpc":"2.0","id":1,"method":"ping"}';

function decode(stream: Uint8Array | string, chunkSizes = [Infinity], finish: "end" | "interrupt" = "end") {
  const bytes = Buffer.from(stream);
  const frames: Frame[] = [];
  const decoder = new StdioDecoder("server", (frame) => frames.push(frame));
  for (let at = 0, turn = 0; at < bytes.length; turn++)
    decoder.push(bytes.subarray(at, (at += chunkSizes[turn % chunkSizes.length] ?? 1)));
  decoder[finish]();
  return frames;
}

const defectsOf = (frames: Frame[]) => frames.map(({ defects }) => defects.join());

const chunkSizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
const text = fc.string({
  unit: fc.oneof(fc.constantFrom(...'{}[]"\\\n\r'.split("")), fc.string({ unit: "binary", maxLength: 1 })),
});
const message = fc.record({
  jsonrpc: fc.constant("2.0"),
  id: fc.oneof(fc.integer(), text),
  result: fc.dictionary(text, fc.oneof(text, fc.jsonValue({ maxDepth: 3 }))),
});
const json = fc.oneof(message, fc.array(message, { minLength: 1, maxLength: 3 })).map((value) => JSON.stringify(value));
/** Random bytes alone would hardly ever open a string or finish a message. */
const anyBytes = fc
  .array(
    fc.oneof(
      fc.constantFrom(...'{}[]"\\\n\r ,:'.split(""), "log é", PING),
      json,
      json.chain((line) => fc.nat(line.length).map((length) => line.slice(0, length))),
      fc.uint8Array({ maxLength: 4 }),
    ),
    { maxLength: 20 },
  )
  .map((pieces) => Buffer.concat(pieces.map((piece) => Buffer.from(piece))));

describe("properties", () => {
  it("gives the same frames for any chunking of any bytes", () => {
    const property = fc.property(anyBytes, chunkSizes, (bytes, sizes) => {
      expect(decode(bytes, sizes)).toEqual(decode(bytes));
    });
    fc.assert(property, SEEDED);
  });

  it("gives back valid messages exactly, wherever a character is split", () => {
    const property = fc.property(fc.array(json), fc.constantFrom("\n", "\r\n"), chunkSizes, (lines, newline, sizes) => {
      const stream = lines.map((line) => line + newline).join("");
      const expected = lines.map((line) => [line, []]);
      for (const chunking of [sizes, [1]])
        expect(decode(stream, chunking).map(({ value, defects }) => [JSON.stringify(value), defects])).toEqual(
          expected,
        );
    });
    fc.assert(property, SEEDED);
  });

  it("never lets noise swallow the message or batch on the next line", () => {
    const property = fc.property(anyBytes, json, chunkSizes, (noise, line, sizes) => {
      const last = decode(Buffer.concat([noise, Buffer.from(`\n${line}\n`)]), sizes).at(-1);
      expect([JSON.stringify(last?.value), last?.defects]).toEqual([line, []]);
    });
    fc.assert(property, SEEDED);
  });

  it("reads an indented message as one frame", () => {
    const property = fc.property(json, fc.constantFrom(2, "\t"), (line, indent) => {
      const frames = decode(`${JSON.stringify(JSON.parse(line), null, indent)}\n`);
      expect(frames.map(({ value, defects }) => [JSON.stringify(value), defects])).toEqual([
        [line, ["embedded-newline"]],
      ]);
    });
    fc.assert(property, SEEDED);
  });
});

describe("defects", () => {
  it.each([
    ["two messages on a line", `${PING}${PING}\n`, ["", "missing-newline"]],
    ["no newline at the end", PING, ["", "missing-newline"]],
    ["a message behind a prefix", `> ${PING}\n`, ["not-a-message", "behind-noise"]],
    ["text after a message", `${PING} done\n`, ["", "not-a-message"]],
    ["a blank line", "\n", ["not-a-message"]],
    ["a structured log line", '{"level":30}\n', ["not-a-message"]],
    ["a code page", Buffer.from('{"jsonrpc":"2.0","id":"é"}\n', "latin1"), ["invalid-utf8"]],
  ])("names %s", (_name, stream, defects) => {
    expect(defectsOf(decode(stream))).toEqual(defects);
  });

  it("excuses half a message only when the sender was killed", () => {
    expect(defectsOf(decode(PING.slice(0, 20), undefined, "interrupt"))).toEqual([]);
    expect(defectsOf(decode(PING.slice(0, 20)))).toEqual(["not-a-message"]);
  });
});

describe("limits", () => {
  const nested = (depth: number) => `{"jsonrpc":"2.0","result":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}\n`;
  const sized = (bytes: number) => `${'{"jsonrpc":"2.0","result":"'.padEnd(bytes - 2, "x")}"}\n`;

  it("takes nesting up to the limit and no deeper", () => {
    expect(defectsOf(decode(nested(LIMITS.nesting)))).toEqual([""]);
    expect(() => decode(nested(LIMITS.nesting + 1))).toThrow(LimitExceeded);
  });

  it("takes a message up to the limit, and keeps only its start as text", () => {
    const frames = decode(sized(LIMITS.messageBytes), [65_536]);
    expect(frames.map((frame) => [frame.text.length, frame.defects])).toEqual([[LIMITS.evidenceChars + 1, []]]);
  });

  it("refuses a longer message, and noise that never ends its line", () => {
    expect(() => decode(sized(LIMITS.messageBytes + 1), [65_536])).toThrow(/more than 32 MB/);
    expect(() => decode("x".repeat(LIMITS.messageBytes + 1), [65_536])).toThrow(LimitExceeded);
  });
});
