import { describe, expect, test } from "vitest";
import { formatPath, loadProtocol, spanOfMethod, type Violation } from "../../schemas/protocol.js";
import { REVISIONS, type Revision } from "../../schemas/revisions.js";

const sentences = (violations: Violation[]) =>
  violations.map(({ path, message }) => `${formatPath(path)} ${message}`.trim());

function resultFaults(revision: Revision, method: string, result: unknown, params?: unknown) {
  return sentences(loadProtocol(revision).checkResult({ method, params }, result));
}

function serverCallFaults(revision: Revision, method: string, params?: unknown) {
  return sentences(loadProtocol(revision).checkCall("server", { method, params }));
}

describe("methods", () => {
  test("exist for a sender in a span of revisions", () => {
    const [legacy, modern] = [loadProtocol("2025-11-25"), loadProtocol("2026-07-28")];
    expect(legacy.kindOf("server", "ping")).toBe("request");
    expect(legacy.kindOf("server", "tools/list")).toBeUndefined();
    expect(modern.kindOf("server", "ping")).toBeUndefined();
    expect(modern.kindOf("server", "notifications/progress")).toBe("notification");
    expect(modern.kindOf("client", "notifications/progress")).toBeUndefined();
    expect(spanOfMethod("server", "elicitation/create")).toEqual({ since: "2025-06-18", until: "2025-11-25" });
    expect(spanOfMethod("client", "constructor")).toBeUndefined();
  });
});

describe("checkCall", () => {
  test.each(REVISIONS)("judges params and their _meta, but not the envelope, in %s", (revision) => {
    expect(serverCallFaults(revision, "notifications/message", { level: "info", data: null, extra: 1 })).toEqual([]);
    expect(serverCallFaults(revision, "notifications/message", { level: "info", _meta: 1 })).toEqual(
      expect.arrayContaining(["params.data is missing", "params._meta must be an object, not 1"]),
    );
    expect(serverCallFaults(revision, "notifications/message", [])).toEqual(["params must be an object, not an array"]);
    expect(serverCallFaults(revision, "vendor/event", 1)).toEqual([]);
  });

  test("needs the request context in a modern request", () => {
    const params = { _meta: { "io.modelcontextprotocol/clientCapabilities": {} } };
    expect(sentences(loadProtocol("2026-07-28").checkCall("client", { method: "tools/list", params }))).toEqual([
      'params._meta["io.modelcontextprotocol/protocolVersion"] is missing; it must be a string',
    ]);
  });

  test("picks the elicitation mode, which defaults to form", () => {
    const faults = (params: object) =>
      serverCallFaults("2025-11-25", "elicitation/create", { message: "?", ...params });
    expect(faults({})).toEqual(["params.requestedSchema is missing; it must be an object"]);
    expect(faults({ mode: "url", elicitationId: "1" })).toEqual(["params.url is missing; it must be a string"]);
    expect(faults({ mode: "popup" })).toEqual(['params.mode must be "form" or "url", not "popup"']);
  });

  test("picks the nearest form field", () => {
    const field = { type: "array", items: { anyOf: [{ const: "a" }] } };
    const params = { message: "?", requestedSchema: { type: "object", properties: { field } } };
    expect(serverCallFaults("2025-11-25", "elicitation/create", params)).toEqual([
      "params.requestedSchema.properties.field.items.anyOf[0].title is missing; it must be a string",
    ]);
    expect(serverCallFaults("2025-06-18", "elicitation/create", params)).toEqual([
      'params.requestedSchema.properties.field.type is "array", which exists from 2025-11-25',
    ]);
  });
});

describe("checkResult", () => {
  test("reports each fault once, at its own path", () => {
    const tools = [
      { name: "a", inputSchema: {} },
      { name: "b", inputSchema: { type: "object" }, description: null, annotations: null },
      { name: null, inputSchema: { type: "object", properties: { "0": true, "a/b~": 1 } } },
      7,
    ];
    expect(resultFaults("2025-06-18", "tools/list", { tools })).toEqual([
      'tools[0].inputSchema.type is missing; it must be "object"',
      "tools[1].description must be a string, not null (leave the field out)",
      "tools[1].annotations must be an object, not null (leave the field out)",
      "tools[2].name must be a string, not null",
      'tools[2].inputSchema.properties["0"] must be an object, not true',
      'tools[2].inputSchema.properties["a/b~"] must be an object, not 1',
      "tools[3] must be an object, not 7",
    ]);
  });

  test.each([
    [{ type: "audio", data: "", mimeType: "audio/wav" }, '.type is "audio", which exists from 2025-03-26'],
    [{ type: "resource_link" }, '.type is "resource_link", which exists from 2025-06-18'],
    [{ type: "toString" }, '.type must be "text", "image" or "resource", not "toString"'],
    [{ text: "hi" }, '.type is missing; it must be "text", "image" or "resource"'],
    [{ type: "text", text: {} }, ".text must be a string, not an object"],
    [
      { type: "text", text: "", annotations: { priority: 2 } },
      ".annotations.priority must be a number from 0 to 1, not 2",
    ],
    [{ type: "resource", resource: { uri: "a:b", blob: 1 } }, ".resource.blob must be a string, not 1"],
    [
      { type: "resource", resource: { uri: "a:b" } },
      '.resource.text is missing; it must be a string, unless there is "blob"',
    ],
    ["x".repeat(500), ` must be an object, not "${"x".repeat(60)}…"`],
  ])("explains content fault %#", (block, fault) => {
    expect(resultFaults("2024-11-05", "tools/call", { content: [block] })).toEqual([`content[0]${fault}`]);
  });

  test("leaves formats to other rules", () => {
    expect(resultFaults("2025-06-18", "resources/read", { contents: [{ uri: "not a uri", blob: "!" }] })).toEqual([]);
  });

  test("branches on resultType in the modern era only", () => {
    const faults = (result: object) => resultFaults("2026-07-28", "tools/call", result);
    expect(faults({ content: [] })).toEqual(["resultType is missing; it must be a string"]);
    expect(faults({ resultType: "complete" })).toEqual(["content is missing; it must be an array"]);
    expect(faults({ resultType: "task" })).toEqual([]);
    expect(faults({ resultType: "input_required", inputRequests: { a: { method: "elicitation/create" } } })).toEqual([
      "inputRequests.a.params is missing; it must be an object",
    ]);
    expect(resultFaults("2025-11-25", "tools/call", { resultType: "task" })).toHaveLength(1);
  });

  test("accepts a task only when one was asked for", () => {
    const task = { taskId: "1", status: "working", createdAt: "", lastUpdatedAt: "", ttl: null };
    const faults = (result: object, params: object) => resultFaults("2025-11-25", "tools/call", result, params);
    expect(faults({ task }, { task: {} })).toEqual([]);
    expect(faults({ content: [] }, { task: {} })).toEqual([]);
    expect(faults({ task: { ...task, ttl: "1" } }, { task: {} })).toEqual([
      'task.ttl must be an integer or null, not "1"',
    ]);
    expect(faults({ task }, {})).toEqual(["content is missing; it must be an array"]);
  });

  test("holds the answer to an unknown method to the base result", () => {
    expect(resultFaults("2024-11-05", "vendor/call", { any: 1 })).toEqual([]);
    expect(resultFaults("2024-11-05", "vendor/call", null)).toEqual(["must be an object, not null"]);
  });

  test("accepts what the errata allow", () => {
    expect(resultFaults("2025-06-18", "elicitation/create", { action: "accept", content: { n: 1.5 } })).toEqual([]);
    const capabilities = { extensions: { "example.com/x": { a: null, b: 0.5, c: [] } } };
    expect(loadProtocol("2026-07-28").checkDefinition("ServerCapabilities", capabilities)).toEqual([]);
  });

  test("stays linear in the number of faults", () => {
    const tools = Array.from({ length: 100_000 }, () => ({ name: "t" }));
    expect(loadProtocol("2025-11-25").checkResult({ method: "tools/list" }, { tools })).toHaveLength(tools.length);
  });
});

describe("checkDefinition", () => {
  test.each(REVISIONS)("knows the error object in %s", (revision) => {
    const protocol = loadProtocol(revision);
    expect(sentences(protocol.checkDefinition("Error", { code: 1.5, message: "" }))).toEqual([
      "code must be an integer, not 1.5",
    ]);
    expect(() => protocol.checkDefinition("toString", {})).toThrow("no definition named toString");
  });
});
