import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { configure, onHttp, onRequest, referenceSite, speaks } from "../reference/index.js";
import { cli, folderWith, reference, script } from "./run.js";

const CONFIG = "mcp-conformance.config.json";
const ONE = speaks("2025-11-25");
const QUICK = ["--spec", "2025-11-25"];
const untyped = configure(({ tools }) => delete tools[0].inputSchema.type);
const entryOf = ([command, ...args]) => ({ command, args });

describe("a config file", () => {
  it("makes the bare command the whole step, and flags override it", async () => {
    const calls = [];
    const notes = onRequest("tools/call", ({ params }, _peer, next) => (calls.push(params.arguments), next()));
    const { argv } = await reference(ONE, untyped, notes);
    const call = [{ tool: "echo", arguments: { text: "from the file" } }];
    const cwd = folderWith({
      [CONFIG]: { server: argv, spec: "latest", skip: ["tools/list-shape"], call, format: "json=out.json" },
    });
    expect((await cli([], { cwd })).exitCode).toBe(0);
    expect(calls).toContainEqual({ text: "from the file" });
    expect(existsSync(join(cwd, "out.json"))).toBe(true);
    expect((await cli(["--skip", "stdio"], { cwd })).exitCode).toBe(1);
    expect((await cli(["--no-config"], { cwd })).stderr).toMatch(/Name the server/);
  });

  it("sends its headers to no server that a flag names", async () => {
    const seen = new Set();
    const site = await referenceSite([ONE, onHttp(({ headers }, next) => (seen.add(headers["x-key"]), next()))]);
    const cwd = folderWith({ [CONFIG]: { url: `${site.url}?elsewhere`, header: { "X-Key": "s3cret-key" } } });
    await cli([...QUICK, "--url", site.url], { cwd }).finally(() => site.close());
    expect([...seen]).toEqual([undefined]);
  });

  it("holds a server's stdio and HTTP forms, which share a baseline of either format", async () => {
    const site = await referenceSite([ONE]);
    onTestFinished(() => site.close());
    const { argv } = await reference(ONE, untyped);
    const entry = {
      rule: "tools/list-shape",
      subject: 'tool "echo" inputSchema.type',
      revisions: ["2025-11-25"],
      reason: "Ours",
    };
    const cwd = folderWith({
      [CONFIG]: { server: argv, http: { url: site.url }, rule: "tools/list-shape", baseline: "b.json" },
      "b.json": { formatVersion: 1, failures: [entry] },
    });
    const json = async (...flags) => JSON.parse((await cli([...QUICK, "--format", "json", ...flags], { cwd })).stdout);
    const { servers } = await json("--update-baseline");
    expect(servers.map(({ name, report }) => [name, report.server.transport])).toEqual([
      ["stdio", "stdio"],
      ["http", "streamable-http"],
    ]);
    expect(JSON.parse(readFileSync(join(cwd, "b.json"), "utf8")).failures).toMatchObject([
      { ...entry, transport: "stdio" },
    ]);
    expect((await cli(QUICK, { cwd })).exitCode).toBe(0);
    expect(await json("--name", "http")).toMatchObject({
      server: { transport: "streamable-http" },
      baseline: { stale: [] },
    });
  });

  it.each([
    ['{"url": "x", "http": {"url": "y"}}', /"http" goes beside the "server" of a stdio form/],
    ['{\n  "sever": "x"\n}', /config\.json:2:3: Unknown key "sever"\. Did you mean "server"/],
    ['{"server": "x", "call": [{"tool": "a", "argument": {}}]}', /Unknown key "argument"\. Did you mean "arguments"/],
    ['\uFEFF{"server": "x",\r\n"spec": "2025-11-52",}', /config\.json:2:1: Unknown revision .* "2025-11-25"/],
    ['{"server": "x", "failOn": "always"}', /"failOn" does not fit: expected "must" or "should"/],
    ['{"server": "x" "jobs": 1}', /config\.json:1:16: This is not valid JSON: comma expected/],
    ['{"server": "x", "server": "y"}', /"server" stands twice/],
    ['{"formatVersion": 2}', /needs a newer mcp-conformance/],
  ])("that is broken is exit 2 with the position: %j", async (content, says) => {
    expect(await cli([], { cwd: folderWith({ [CONFIG]: content }) })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(says),
    });
  });
});

describe("a host config", () => {
  it("is checked whole, and a dead or unlaunchable server stops no other", async () => {
    const mcpServers = {
      dead: entryOf(script("process.exit(3)")),
      faulty: entryOf((await reference(ONE, untyped)).argv),
      good: entryOf((await reference(ONE)).argv),
      off: { command: "no-such-program", disabled: true },
      unset: { command: "${NO_SUCH_VARIABLE_7F3A}" },
    };
    const cwd = folderWith({ ".mcp.json": { mcpServers } });
    const all = await cli(["--from", ".mcp.json", ...QUICK], { cwd });
    expect(all.exitCode).toBe(1);
    expect(all.stdout).toMatch(/dead +no verdict.*\n +faulty +FAILED.*\n +good +passed.*\n +unset +no verdict/);
    expect(all.stdout).toContain("NO_SUCH_VARIABLE_7F3A");

    const shard = await cli(["--from", ".mcp.json", ...QUICK, "--shard", "1/2", "--format", "json"], { cwd });
    expect([shard.exitCode, JSON.parse(shard.stdout).servers.map(({ name }) => name)]).toEqual([2, ["dead", "good"]]);
    expect((await cli(["--from", ".mcp.json", "--name", "goood"], { cwd })).stderr).toMatch(/Did you mean "good"/);
  });

  it("of VS Code is read with its comments, variables and env file, whose secrets are masked", async () => {
    const tells =
      "console.error(process.cwd(), process.env.ROOT, process.env.MODE, process.env.FROM_FILE, process.argv[1])";
    const server = {
      ...entryOf([...script(tells), "${input:api-key}"]),
      env: { ROOT: "${workspaceFolder}", MODE: "${UNSET_7F3A:-dev}" },
      envFile: "${workspaceFolder}/.env",
    };
    const cwd = folderWith({
      "app/.vscode/mcp.json": `\uFEFF{\r\n// ours\r\n"servers": { "one": ${JSON.stringify(server)}, },\r\n}`,
      "app/.env": "\uFEFFFROM_FILE=yes\r\n",
    });
    const flags = ["--from", "app/.vscode/mcp.json", "--name", "one", "--format", "json", ...QUICK];
    const { stdout } = await cli(flags, { cwd, env: { INPUT_API_KEY: "abcdefghijkl" } });
    const app = join(cwd, "app");
    expect(JSON.parse(stdout).diagnosis.stderr).toBe(`${app} ${app} dev yes [masked INPUT_API_KEY]`);
  });

  it("gives an HTTP server its headers", async () => {
    const seen = new Set();
    const site = await referenceSite([ONE, onHttp(({ headers }, next) => (seen.add(headers["x-key"]), next()))]);
    const cwd = folderWith({
      ".cursor/mcp.json": { mcpServers: { web: { url: site.url, headers: { "X-Key": "${env:THE_KEY}" } } } },
    });
    const run = await cli(["--from", ".cursor/mcp.json", ...QUICK], { cwd, env: { THE_KEY: "k3y-k3y-k3y" } }).finally(
      () => site.close(),
    );
    expect(run.exitCode).toBe(0);
    expect(seen).toContain("k3y-k3y-k3y");
  });
});
