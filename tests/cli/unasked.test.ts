import { linkSync, lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { withConfig } from "../../library/find-config.js";
import { check, compare } from "../../index.js";
import { writeWhole } from "../../library/files.js";
import { configure, editResult, onRequest, speaks } from "../reference/index.js";
import { cli, CLI, folderWith, reference, script } from "./run.js";

const CONFIG = "mcp-conformance.config.json";
const ONE = speaks("2025-11-25");
const spec = "2025-11-25";
const KEY = "Zq7x9wKj-0123";
const ON_WINDOWS = process.platform === "win32";
const TELLS = script("console.error(JSON.stringify(process.env)); process.exit(1)");

describe("what belongs to a config's target", () => {
  const own = { env: { A: "b" }, call: ["wipe"], callReadOnly: true, baseline: "b.json" };
  const layered = (file, flags) => withConfig(flags, join(folderWith({ [CONFIG]: { ...own, ...file } }), CONFIG));

  it("does not reach the server of --server", async () => {
    const called = [];
    const { command } = await reference(
      ONE,
      onRequest("tools/call", ({ params }, _peer, next) => (called.push(params.name), next())),
    );
    const cwd = folderWith({ [CONFIG]: { server: "first", spec, call: ["echo"], env: { A: "${UNSET_7F3A}" } } });
    expect((await cli(["--server", command], { cwd })).exitCode).toBe(0);
    expect(called).not.toContain("echo");
  });

  it.each([
    [{ server: "a" }, { server: "b" }],
    [{ server: "a" }, { from: "hosts.json" }],
    [{ url: "http://a.test" }, { url: "http://b.test" }],
    [{ from: "hosts.json", name: "a" }, { name: "b" }],
  ])("goes with %j under %j", async (file, flags) => {
    const { env, call, callReadOnly, baseline, jobs } = await layered({ ...file, jobs: 2 }, flags);
    expect({ env, call, callReadOnly, jobs }).toEqual({ env: {}, jobs: 2 });
    expect(baseline !== undefined).toBe("name" in flags);
  });

  it.each([
    [{ url: "http://a.test" }, { url: "http://a.test" }],
    [{ from: "hosts.json" }, { name: "b" }],
    [{}, { server: "b" }],
  ])("stays with %j under %j", async (file, flags) => {
    expect(await layered(file, flags)).toMatchObject({ env: own.env, call: own.call, callReadOnly: true });
  });
});

it.skipIf(ON_WINDOWS)("a host config's server gets the basic variables, its own and --env", async () => {
  const [command, ...args] = TELLS;
  const cwd = folderWith({ ".mcp.json": { mcpServers: { one: { command, args, env: { OWN: "1" } } } } });
  const flags = ["--from", ".mcp.json", "--name", "one", "--env", "GIVEN=1", "--spec", spec, "--format", "json"];
  const { stdout } = await cli(flags, { cwd, extendEnv: false, env: { PATH: "/bin", HOME: "/none", OURS: "1" } });
  const names = Object.keys(JSON.parse(JSON.parse(stdout).diagnosis.stderr)).filter((name) => !name.startsWith("__"));
  expect(names.sort()).toEqual(["GIVEN", "HOME", "OWN", "PATH"]);
});

describe("masking", () => {
  const rule = "tools/list-shape";

  it("hides a token in call arguments, which the reproduction takes from a variable", async () => {
    const { argv } = await reference(
      ONE,
      editResult("tools/call", (_result, { params }) => ({ content: [{ type: params.arguments?.text }] })),
    );
    const report = await check({ server: argv, spec, rule: "tools/call-shape", call: `echo={"text":"${KEY}"}` });
    expect(report.results.find(({ status }) => status === "fail").reproduce).toContain('"$TEXT"');
    expect(JSON.stringify(report)).not.toContain("Zq7x");
  });

  it("changes no schema, and so no comparison", async () => {
    const { argv } = await reference(ONE);
    const env = { AUTH_MODE: "required", AUTH: "properties", FIELD: "inputSchema" };
    const [plain, masked] = await Promise.all([
      check({ server: argv, spec, rule }),
      check({ server: argv, spec, rule, env }),
    ]);
    expect(JSON.stringify(masked.server.tools)).toContain('"required"');
    expect(masked.server.tools).toEqual(plain.server.tools);
    expect((await compare(masked, plain)).changes).toEqual([]);
  });

  it("comes after a comparison, and leaves a server equal to its saved report", async () => {
    const offers = (choices) => configure(({ tools }) => (tools[0].inputSchema.properties.account = { enum: choices }));
    const [old, now] = [await reference(ONE, offers([KEY, "b"])), await reference(ONE, offers(["b"]))];
    const options = { spec, rule, env: { API_KEY: KEY } };
    const comparison = await compare(old.argv, now.argv, options);
    expect(comparison.changes.map(({ kind }) => kind)).toEqual(["breaking"]);
    expect(JSON.stringify(comparison)).not.toContain("Zq7x");
    expect((await compare(await check({ server: old.argv, ...options }), old.argv, options)).changes).toEqual([]);
  });

  it.each([`tool "${KEY}" inputSchema.type`, 'tool "[masked OLD]" inputSchema.type'])(
    "leaves the baseline entry %s in force",
    async (subject) => {
      const { argv } = await reference(
        ONE,
        configure(({ tools }) => tools.push({ ...tools[0], name: KEY, inputSchema: {} })),
      );
      const cwd = folderWith({ "b.json": { formatVersion: 1, failures: [{ rule, subject, revisions: [spec] }] } });
      const report = await check({ server: argv, spec, rule, env: { ACCOUNT: KEY }, baseline: join(cwd, "b.json") });
      expect(report.results.find((result) => result.rule === rule).baseline).toBe("accepted");
      expect(JSON.stringify(report)).not.toContain("Zq7x");
    },
  );
});

describe.skipIf(ON_WINDOWS)("an output", () => {
  const FILES = {
    "b.json": '{"formatVersion":1,"failures":[]}',
    [CONFIG]: "{}",
    "t.jsonl": "trace",
    "old.json": "report",
    "hosts.json": '{"mcpServers":{"a":{"command":"touch","args":["launched"],"envFile":".env"}}}',
    ".env": "A=b",
  };
  const server = ["--server", "touch launched"];

  it.each([
    ["the baseline", [...server, "--baseline", "b.json", "--format", "junit=./b.json"]],
    ["the baseline", [...server, "--baseline", "b.json", "--format", "junit=soft"]],
    ["the baseline", [...server, "--baseline", "b.json", "--format", "junit=hard"]],
    ["the baseline", [...server, "--baseline", "new.json", "--update-baseline", "--format", "json=new.json"]],
    ["the config", [...server, "--format", `json=${CONFIG}`]],
    ["the trace", ["--trace", "t.jsonl", "--format", "json=t.jsonl"]],
    ["the host config", ["--from", "hosts.json", "--format", "json=hosts.json"]],
    ["the env file", ["--from", "hosts.json", "--format", "json=.env"]],
    ["the old side", ["compare", "old.json", "touch launched", "--format", "json=old.json"]],
    ["the server's file", ["--server", "touch launched 'old.json'", "--format", "json=old.json"]],
    ["Two formats", [...server, "--format", "json=b.json", "--format", "junit=soft"]],
  ])("is refused before the launch: %s %j", async (says, args) => {
    const cwd = folderWith(FILES);
    symlinkSync("b.json", join(cwd, "soft"));
    linkSync(join(cwd, "b.json"), join(cwd, "hard"));
    expect(await cli(args, { cwd })).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(says) });
    expect(readdirSync(cwd).sort()).toEqual([...Object.keys(FILES), "hard", "soft"].sort());
    for (const [name, text] of Object.entries(FILES)) expect(readFileSync(join(cwd, name), "utf8")).toBe(text);
  });

  it("that cannot be written whole leaves the earlier file", async () => {
    const { argv } = await reference(ONE);
    const cwd = folderWith({ "out.json": "earlier" });
    const args = [process.execPath, CLI, "--spec", spec, "--rule", "tools", "--format", "json=out.json", "--", ...argv];
    const run = await execa("sh", ["-c", 'ulimit -c 0; ulimit -f 1; exec "$@"', "sh", ...args], { cwd, reject: false });
    expect(run.failed).toBe(true);
    expect(readdirSync(cwd)).toEqual(["out.json"]);
    expect(readFileSync(join(cwd, "out.json"), "utf8")).toBe("earlier");
  });

  it("goes through a link, and keeps its file's mode", async () => {
    const cwd = folderWith({});
    writeFileSync(join(cwd, "private"), "", { mode: 0o600 });
    for (const name of ["private", "new"]) {
      symlinkSync(name, join(cwd, `to-${name}`));
      await writeWhole(join(cwd, `to-${name}`), "text");
      expect(readFileSync(join(cwd, name), "utf8")).toBe("text");
    }
    expect(lstatSync(join(cwd, "private")).mode & 0o777).toBe(0o600);
  });

  it("of record is never added to a file that is no trace", async () => {
    const cwd = folderWith(FILES);
    const run = await cli(["record", "--output", "b.json", "--", "cat"], { cwd, input: "hello" });
    expect(run).toMatchObject({ stdout: "hello", stderr: expect.stringContaining("other than a trace") });
    expect(readFileSync(join(cwd, "b.json"), "utf8")).toBe(FILES["b.json"]);
  });
});
