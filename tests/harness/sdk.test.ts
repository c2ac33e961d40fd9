import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { SdkClues } from "../../harness/survey/sdk.js";
import { MessageReader } from "../../harness/wire/message.js";
import { NO_SUCH_NAME } from "../../harness/wire/names.js";
import { withLocations } from "../../library/locate.js";
import { listedBy } from "../../library/manifests.js";
import { failure, finding, report } from "../reports/made-up.js";
import { judge } from "../support/judge.js";

const TS = "@modelcontextprotocol/sdk";

function project(files) {
  const root = mkdtempSync(join(tmpdir(), "sdk-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), typeof content === "string" ? content : JSON.stringify(content));
  }
  return root;
}

describe("the replies", () => {
  function cluesIn(...exchanges) {
    const [clues, reader] = [new SdkClues(), new MessageReader()];
    const add = (from, value) => clues.note(reader.add({ from, value, text: JSON.stringify(value), defects: [] }));
    for (const [method, reply, params] of exchanges) {
      add("client", { jsonrpc: "2.0", id: 1, method, params });
      add("server", reply);
    }
    return clues;
  }
  const usual = (result) => ({ jsonrpc: "2.0", id: 1, result });
  const error = (code, message, data?) => ({ jsonrpc: "2.0", id: 1, error: { code, message, data } });
  const plain = ["initialize", usual({ protocolVersion: "2025-11-25" })];
  const resultFirst = ["initialize", { result: { protocolVersion: "2025-11-25" }, jsonrpc: "2.0", id: 1 }];
  const prefixed = ["prompts/get", error(-32602, "MCP error -32602: Prompt not found")];
  const python = ["tools/call", error(-32602, "Invalid request parameters", "")];
  const tagged = ["tools/list", usual({ tools: [{ description: "x".repeat(900), _meta: { fastmcp: {} } }] })];
  const unknownMethod = (words) => [`${NO_SUCH_NAME}/method`, error(-32601, words)];
  const only = (wanted) => (name) => (name === wanted ? { name, version: "1.2.3", evidence: "a file" } : undefined);

  test.each([
    ["wording and member order", [resultFirst, prefixed], TS],
    ["an SDK's wording in another's envelope, as a bridge has", [plain, prefixed], undefined],
    ["member order alone", [resultFirst], undefined],
    ["an SDK", [plain, python], "mcp"],
    ["an SDK that is built on it", [plain, python, tagged], "fastmcp"],
    ["the signs of two SDKs", [plain, python, ["a", error(-32602, "Unknown tool: invalid_tool_name")]], undefined],
    ["words that a person might write", [plain, ["tools/call", error(-32602, "tool not found")]], undefined],
    ["what a real tool passed on", [plain, [...python, { name: "search" }]], undefined],
  ])("with %s", (_, exchanges, name) => {
    expect(cluesIn(...exchanges).sdk()?.name).toBe(name);
  });

  test("outrank a manifest, which gives the version or settles what only fits", () => {
    expect(cluesIn(resultFirst, prefixed).sdk(only(TS))).toMatchObject({ name: TS, version: "1.2.3" });
    expect(cluesIn(plain, python).sdk(only("rmcp"))).toMatchObject({ name: "mcp", version: null });
    expect(cluesIn(resultFirst, unknownMethod("Method not found")).sdk(only(TS))?.name).toBe(TS);
    const quoted = ["prompts/get", error(0, `Unknown prompt: '${NO_SUCH_NAME}'`)];
    expect(cluesIn(plain, python, quoted).sdk(only("fastmcp"))?.name).toBe("fastmcp");
    expect(cluesIn(plain, python).sdk(only("fastmcp"))?.name).toBe("mcp");
    expect(cluesIn(plain).sdk(only(TS))).toBeNull();
    expect(cluesIn(plain, unknownMethod("No such thing")).sdk(only("mcp"))).toBeNull();
    expect(cluesIn().sdk(only("mcp"))).toBeNull();
  });

  test("of a server without an SDK name none", async () => {
    expect((await judge([], { spec: ["2025-11-25"] })).server.sdk).toBeNull();
  });
});

describe("the version", () => {
  const manifest = { name: "s", dependencies: { [TS]: "^1.2.0" } };
  const installed = { "package.json": manifest, [`node_modules/${TS}/package.json`]: { version: "1.9.0" } };
  const locked = { packages: { [`node_modules/${TS}`]: { version: "1.8.0" } } };
  const venv = {
    ".venv/pyvenv.cfg": "",
    ".venv/bin/python": "",
    ".venv/lib/p/site-packages/mcp-1.9.4.dist-info/a": "",
  };
  const GO = "github.com/mark3labs/mcp-go";
  const pom = "<groupId>io.modelcontextprotocol.sdk</groupId>\r\n<artifactId>mcp</artifactId><version>2.0.1</version>";

  test.each([
    ["node dist/s.js", { ...installed, "dist/s.js": "", "dist/package.json": { type: "module" } }, TS, "1.9.0"],
    ["A=1 npx tsx 'my src/s.ts'", { ...installed, "my src/s.ts": "" }, TS, "1.9.0"],
    ["npm start", { "package.json": manifest, "package-lock.json": JSON.stringify(locked, null, 2) }, TS, "1.8.0"],
    ["npm start", { "package.json": manifest }, TS, null],
    ["npx -y another-server .", installed, TS, undefined],
    [
      "node node_modules/b/s.js",
      { ...installed, "node_modules/b/s.js": "", "node_modules/b/package.json": { name: "b" } },
      TS,
      undefined,
    ],
    [".venv/bin/python s.py", { ...venv, "s.py": "" }, "mcp", "1.9.4"],
    [
      "uv --directory p run s",
      { "p/pyproject.toml": "", "p/uv.lock": 'name = "mcp"\r\nversion = "2.1.0"' },
      "mcp",
      "2.1.0",
    ],
    ["python3 s.py", { "s.py": "", "requirements.txt": "mcp-extras==1.0.0\nmcp[cli]==1.7.1\n" }, "mcp", "1.7.1"],
    ["uvx other", { "requirements.txt": "mcp==1.7.1" }, "mcp", undefined],
    ["go run .", { "go.mod": `require ${GO} v0.40.0` }, GO, "0.40.0"],
    ["./s", { s: `\0\ndep\t${GO}\tv0.41.0\th1:`, "go.mod": `require ${GO} v0.40.0` }, GO, "0.41.0"],
    ["cargo run", { "Cargo.lock": 'name = "rmcp"\nversion = "3.1.0"' }, "rmcp", "3.1.0"],
    ["java -jar target/s.jar", { "target/s.jar": "", "pom.xml": pom }, "io.modelcontextprotocol.sdk:mcp", "2.0.1"],
    ["dotnet run", { "s.csproj": 'Include="ModelContextProtocol" Version="2.0.0"' }, "ModelContextProtocol", "2.0.0"],
  ])("behind %s", (run, files, name, version) => {
    expect(listedBy({ run, env: {}, cwd: project(files) })(name)?.version).toBe(version);
  });
});

test("a finding points at the line that declares its tool", () => {
  const root = project({
    "package.json": {},
    "dist/s.js": 'tool("read");\nconst only = "built";',
    "src/a.test.ts": 'tool("read");',
    "src/s.ts":
      '// The tool "read"\nif (name === "read") run();\nserver.registerTool(\n  "read",\n);\nlog(\n\n\n"absent");',
    "src/t.py": "@server.tool()\ndef add(a):\n",
  });
  const findings = ["read", "add", "built", "absent"].map((name) => finding(`tool "${name}" inputSchema`, "No."));
  const [located] = withLocations(report([failure("a/b", { findings })], { target: "node dist/s.js" }), root).results;
  expect(located.findings.map(({ location }) => location)).toEqual([
    { file: "src/s.ts", line: 4 },
    { file: "src/t.py", line: 2 },
    { file: "dist/s.js", line: 2 },
    undefined,
  ]);
  const published = report([failure("a/b", { findings })], { target: "npx -y another-server" });
  expect(withLocations(published, root)).toEqual(published);
});
