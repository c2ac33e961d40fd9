import { mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { HostConfig } from "../../library/host-config.js";
import { scratchDirectory } from "./run.js";

afterEach(() => void vi.unstubAllEnvs());

async function hostFile(name, content, others = {}) {
  const root = scratchDirectory();
  for (const [path, value] of Object.entries({ [name]: content, ...others })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(
      join(root, path),
      typeof value === "string" || Buffer.isBuffer(value) ? value : JSON.stringify(value),
    );
  }
  const host = await HostConfig.read(join(root, name));
  return { root, host, options: async (server) => (await host.target(server)).options };
}

test("Claude Code's file gives the user's servers and this project's, which win", async () => {
  const { host, options } = await hostFile(".claude.json", {
    mcpServers: { both: { command: "user" }, user: { command: "user" }, off: { command: "user" } },
    projects: {
      [process.cwd()]: { mcpServers: { both: { command: "project" } }, disabledMcpServers: ["off"] },
      "/elsewhere": { mcpServers: { other: { command: "other" } } },
    },
  });
  expect(host.names.filter((name) => !host.isDisabled(name))).toEqual(["both", "user"]);
  expect((await options("both")).server).toEqual(["project"]);
});

test("a key that stands twice matters only to the server that it is part of", async () => {
  const servers = '{ "good": { "command": "a" }, "bad": { "command": "a", "command": "b" } }';
  const { options } = await hostFile("settings.json", `{ "font": 1, "font": 2, "mcp": { "servers": ${servers} } }`);
  expect((await options("good")).server).toEqual(["a"]);
  await expect(options("bad")).rejects.toThrow(/settings\.json:1:\d+: The key "command" stands twice/);
});

test("VS Code fills in ~ and the workspace's root, and adds to the PATH", async () => {
  const entry = { command: "~/bin/x", args: ["~", "a~b", "${workspaceRoot}"], env: { PATH: "/opt/bin" } };
  const { root, options } = await hostFile(".vscode/mcp.json", { servers: { a: entry } });
  expect(await options("a")).toEqual({
    server: [`${homedir()}/bin/x`, homedir(), "a~b", root],
    env: { PATH: `${process.env.PATH}${delimiter}/opt/bin` },
    cwd: root,
  });
});

test("Gemini CLI reads $NAME and prefers httpUrl, where other hosts leave a bare name alone", async () => {
  vi.stubEnv("THE_KEY", "k3y");
  const mcpServers = {
    local: { command: "sh", args: ["echo $UNSET_7F3A"], env: { KEY: "$THE_KEY" } },
    unset: { command: "x", env: { KEY: "$UNSET_7F3A" } },
    web: { url: "http://old.test", httpUrl: "http://new.test", headers: { K: "a-$THE_KEY", "Content-Type": "x" } },
  };
  const { root, host, options } = await hostFile(".gemini/settings.json", { mcp: { excluded: ["unset"] }, mcpServers });
  expect(await options("local")).toEqual({ server: ["sh", "echo $UNSET_7F3A"], env: { KEY: "k3y" }, cwd: root });
  expect(await options("web")).toMatchObject({ url: "http://new.test", header: ["K: a-k3y"] });
  await expect(options("unset")).rejects.toThrow("UNSET_7F3A, which is not set");
  expect(host.isDisabled("unset")).toBe(true);
  expect((await (await hostFile(".mcp.json", { mcpServers })).options("local")).env).toEqual({ KEY: "$THE_KEY" });
});

test("Codex's TOML passes on the variables that it names, and fills in nothing", async () => {
  vi.stubEnv("THE_KEY", "k3y");
  const { root, options } = await hostFile(
    ".codex/config.toml",
    `\uFEFFmodel = "m"\r
[mcp_servers.local]\r
command = "node"
args = ['\${HOME}']
env_vars = ["THE_KEY", "UNSET_7F3A"]
[mcp_servers.local.env]
MODE = "dev"
[mcp_servers.web]
url = "http://web.test"
bearer_token_env_var = "THE_KEY"
http_headers = { A = "1" }
env_http_headers = { B = "THE_KEY", C = "UNSET_7F3A" }
[mcp_servers.bad]
args = 1`,
  );
  expect(await options("local")).toEqual({
    server: ["node", "${HOME}"],
    env: { THE_KEY: "k3y", MODE: "dev" },
    cwd: root,
  });
  expect((await options("web")).header).toEqual(["A: 1", "B: ${THE_KEY}", "Authorization: Bearer ${THE_KEY}"]);
  await expect(options("bad")).rejects.toThrow(/config\.toml: mcp_servers\.bad\.args: .*expected array/);
  await expect(hostFile("config.toml", 'a = 1\nkey = "s3cret')).rejects.toThrow(/^(?!.*s3cret).*config\.toml:2:\d+: /s);
});

test("Zed's servers are read in both shapes, without those of its extensions", async () => {
  const { host, options } = await hostFile(".zed/settings.json", {
    context_servers: {
      flat: { command: "x", args: ["1"], env: { A: "b" } },
      nested: { command: { path: "x", args: ["1"], env: { A: "b" } }, settings: {} },
      extension: { settings: { key: "k" } },
    },
  });
  expect(host.names).toEqual(["flat", "nested"]);
  for (const name of host.names) expect(await options(name)).toMatchObject({ server: ["x", "1"], env: { A: "b" } });
});

test("opencode fills in variables and files", async () => {
  vi.stubEnv("THE_KEY", "k3y");
  const mcp = {
    local: { type: "local", command: ["bun", "x"], environment: { A: "{env:THE_KEY}" } },
    web: { type: "remote", url: "http://web.test", headers: { K: "{file:key.txt}" }, enabled: false },
  };
  const { root, host, options } = await hostFile("opencode.jsonc", { mcp }, { "key.txt": "from-file\n" });
  expect(await options("local")).toEqual({ server: ["bun", "x"], env: { A: "k3y" }, cwd: root });
  expect([(await options("web")).header, host.isDisabled("web")]).toEqual([["K: from-file"], true]);
});

test("an envFile may have a line of spaces", async () => {
  const servers = { a: { command: "x", envFile: ".env" } };
  const { options } = await hostFile(".vscode/mcp.json", { servers }, { ".env": "A=b\r\n  \r\nC='d e'" });
  expect((await options("a")).env).toEqual({ A: "b", C: "d e" });
});

test.each(["\uFEFFA=b", "A=b"])("an envFile in UTF-16 is named as that: %j", async (text) => {
  const servers = { a: { command: "x", envFile: ".env" } };
  const { options } = await hostFile(".vscode/mcp.json", { servers }, { ".env": Buffer.from(text, "utf16le") });
  await expect(options("a")).rejects.toThrow(/The envFile ".*\.env" is not UTF-8.*UTF-16/);
});
