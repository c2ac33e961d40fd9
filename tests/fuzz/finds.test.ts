import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { eventReader } from "../../harness/transports/http/body.js";
import { challengesIn } from "../../harness/oauth/challenge.js";
import { headerValue } from "../../harness/transports/http/headers.js";
import { cut } from "../../harness/basics/json.js";
import { Shell } from "../../harness/reproduce/shell.js";
import { commandSecrets, masker } from "../../harness/secrets/index.js";
import { check } from "../../library/check.js";
import { compare } from "../../library/compare.js";
import { readConfig } from "../../library/config.js";
import { milliseconds } from "../../library/duration.js";
import { headersOf } from "../../library/headers.js";
import { HostConfig } from "../../library/host-config.js";
import { JsonFile } from "../../library/json-file.js";
import { UsageError } from "../../library/usage.js";
import { exampleOf } from "../../schemas/examples.js";
import { instanceCheck } from "../../schemas/instances.js";
import { exampleMatching } from "../../schemas/pattern-examples.js";
import { uriFault } from "../../suites/shared/uri.js";
import { scratchDirectory } from "../cli/run.js";
import { report, result } from "../reports/made-up.js";
import { expectSoundReport } from "./soundness.js";

function saved(content) {
  const path = join(scratchDirectory(), "file.json");
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
  return path;
}
const targetOf = async (entry) => (await HostConfig.read(saved({ servers: { a: entry } }))).target("a");
const listing = (server) => report([result("a/b", "pass")], { server });
const changesOf = async (...tools) =>
  (await compare(...tools.map((tool) => listing({ tools: [{ name: "a", ...tool }] })))).changes;
const numbered = (length, prefix) => Array.from({ length }, (_, index) => `${prefix}${index}`);

describe("secrets", () => {
  test("a text that starts with the end of a secret and ends with its start shows neither", () => {
    expect(masker([{ name: "KEY", value: "Zq7x9wKj" }])("…9wKj and Zq7x…")).toBe("…[masked KEY] and [masked KEY]…");
  });

  test("a secret that is cut inside a character is masked", () => {
    const value = "Zq7x😀9wKj";
    expect(masker([{ name: "KEY", value }])(cut(value, 5))).toBe("[masked KEY]…");
  });

  test("a secret as long as a key store has a variable in a reproduction", () => {
    const value = "a1".repeat(20_000);
    expect(new Shell([{ name: "KEYSTORE", value }]).word(`x${value}`)).toBe('x"$KEYSTORE"');
  });
});

describe("names that every object inherits", () => {
  test("a header that reads ${valueOf} is told that it is not set", () => {
    expect(() => headersOf("X-A: ${valueOf}", {})).toThrow(/valueOf, which is not set/);
  });

  test("a host config may set a variable called toString", async () => {
    const { options } = await targetOf({ command: "a", env: { toString: "b" } });
    expect(Object.entries(options.env)).toEqual([["toString", "b"]]);
  });

  test("a required argument called constructor follows additionalProperties", () => {
    const example = exampleOf({ required: ["constructor"], additionalProperties: { type: "integer" } });
    expect(Object.entries(example)).toEqual([["constructor", 1]]);
  });

  test("a declared property called __proto__ is not held against a result", () => {
    const schema = { properties: { ["__proto__"]: {} }, additionalProperties: false };
    expect(instanceCheck(schema)({ ["__proto__"]: 1 })).toBeUndefined();
  });

  test("compare reports a new field called constructor", async () => {
    expect(await changesOf({}, { constructor: true })).toMatchObject([
      { path: "constructor", message: "changed from none to true" },
    ]);
  });

  test("compare passes over an object among the required names", async () => {
    expect(await changesOf({ inputSchema: { required: [{ toString: null }] } }, { inputSchema: {} })).toEqual([]);
  });
});

describe("files", () => {
  test("nesting that the parser still manages is refused", async () => {
    const path = saved("[".repeat(2500) + "]".repeat(2500));
    await expect(JsonFile.read("config", path)).rejects.toThrow(/nested too deeply/);
  });

  test("the value of a key with a line break is checked", async () => {
    await expect(targetOf({ url: "a", headers: { "b\nc": 1 } })).rejects.toThrow(/expected string/);
  });

  test("an error names a key that is a number", async () => {
    await expect(targetOf({ command: "a", env: { 1: [] } })).rejects.toThrow(/:1:39: The value of "1"/);
  });

  test("a saved report whose transport is no text is refused", async () => {
    const path = saved(listing({ transport: { toString: null } }));
    await expect(compare(path, listing({}))).rejects.toThrow(/"transport" does not fit/);
  });

  test("a saved report with a revision in another date format is refused, not read as a lost revision", async () => {
    const path = saved(listing({ revisions: ["25/11/2025"] }));
    await expect(compare(listing({}), path)).rejects.toThrow(/"revisions" does not fit/);
  });

  test("the path of a trace cannot hold a NUL", async () => {
    await expect(check({ trace: "a\0" })).rejects.toThrow(UsageError);
  });
});

describe("syntax", () => {
  test("a tab may stand between a bare scheme and a comma", () => {
    expect(challengesIn({ headers: { "www-authenticate": "Negotiate\t, Bearer" } })).toMatchObject({
      challenges: [{ scheme: "negotiate" }, { scheme: "bearer" }],
      fault: undefined,
    });
  });

  test("a header value in which the two base64 markers overlap is encoded", () => {
    expect(headerValue("=?base64?=")).toBe("=?base64?PT9iYXNlNjQ/PQ==?=");
  });

  test("an address of a future IP version takes no percent-encoding and no @", () => {
    expect(uriFault("a://@[v1.@]")).toMatch(/where a host/);
    expect(uriFault("a://[v1.%41]")).toMatch(/where a host/);
  });

  test("a character that a pattern gives by its code is one character", () => {
    expect(exampleMatching(String.raw`^\u0041\x42{2}$`, 0)).toBe("ABB");
  });
});

// The sizes are such that work which grows faster than the input shows.
describe("large input", () => {
  test("a long word in a command line", () => {
    const found = commandSecrets({ run: `run ${"-".repeat(100_000)} --api-key abcd`, env: {} });
    expect(found).toContainEqual({ name: "api-key", value: "abcd" });
  });

  test("a long duration", () => {
    expect(() => milliseconds("--timeout", `${"1".repeat(1_000_000)}!`)).toThrow(UsageError);
  });

  test("megabytes of spaces in a reproduction", () => {
    expect(new Shell([]).print(" ".repeat(8_000_000))).toBe("printf '%8000000s' ''");
  });

  test("compare says that a very long enum lost values", async () => {
    const taking = (values) => ({ inputSchema: { properties: { b: { enum: values } } } });
    expect(await changesOf(taking(numbered(130_000, "v")), taking(["v0"]))).toMatchObject([{ kind: "breaking" }]);
  });

  test("compare tells apart two long enums under oneOf", async () => {
    const oneOf = [{ enum: numbered(10_000, "v") }, { enum: numbered(10_000, "w") }];
    const taking = (b) => ({ inputSchema: { properties: { b } } });
    expect(await changesOf(taking({ oneOf }), taking({ type: "string" }))).toMatchObject([{ kind: "safe" }]);
  });

  async function failuresIn(fields) {
    const _meta = {
      "io.modelcontextprotocol/protocolVersion": "2026-07-28",
      "io.modelcontextprotocol/clientCapabilities": {},
    };
    const line = (from, body) => ({ from, text: `${JSON.stringify({ jsonrpc: "2.0", id: 1, ...body })}\n` });
    const records = [
      { formatVersion: 1 },
      line("client", { method: "tools/list", params: { _meta } }),
      line("server", { result: { resultType: "complete", tools: [{ name: "a", inputSchema: {}, ...fields }] } }),
    ];
    const judged = await check({
      trace: saved(records.map((one) => JSON.stringify({ launch: "a", ...one })).join("\n")),
    });
    await expectSoundReport({ ...judged, server: { ...judged.server, tools: [] } });
    return Object.fromEntries(judged.results.map(({ rule, findings = [] }) => [rule, findings.length]));
  }

  test("baggage with a long run of spaces", async () => {
    const baggage = `a=${" ".repeat(1_000_000)}"`;
    expect(await failuresIn({ _meta: { baggage } })).toMatchObject({ "meta/trace-context": 1 });
  });

  test("a large tool with many faults", async () => {
    const properties = Object.fromEntries(numbered(200, "p").map((name) => [name, { $ref: "#/nowhere" }]));
    const tool = { description: "a".repeat(2_000_000), inputSchema: { type: "object", properties } };
    expect(await failuresIn(tool)).toMatchObject({ "tools/ref-resolves": 200 });
  });

  test("a fault below 240 levels of properties, beside a $ref to itself", async () => {
    const deep = numbered(240, "").reduce((a) => ({ properties: { a } }), { type: 1 });
    expect(await failuresIn({ inputSchema: { ...deep, type: "object", $ref: "#" } })).toMatchObject({
      "tools/input-schema-valid": 1,
      "tools/ref-resolves": 0,
    });
  });
});

test("a config key with a line break is held to its type", async () => {
  await expect(readConfig(saved({ env: { "a\nb": 1 } }))).rejects.toThrow(UsageError);
});

test("a byte order mark that comes in pieces costs no event", () => {
  const exchange = { frames: [], events: [] };
  const reader = eventReader(exchange, {});
  for (const byte of Buffer.from('\ufeffdata: {"id":1,"result":{}}\n\n')) reader.push(Buffer.of(byte));
  expect(exchange.frames.map(({ value }) => value)).toEqual([{ id: 1, result: {} }]);
});
