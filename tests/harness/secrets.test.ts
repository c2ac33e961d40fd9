import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cut } from "../../harness/basics/json.js";
import { reproducerFor } from "../../harness/reproduce/index.js";
import { variableFor } from "../../harness/reproduce/shell.js";
import { allSecrets, argumentSecrets, commandSecrets, masker, maskReport } from "../../harness/secrets/index.js";
import { stdioTarget } from "../../harness/transports/stdio/target.js";
import { loadProtocol } from "../../schemas/protocol.js";
import { scratchDirectory } from "../cli/run.js";

const secretsOf = (run, env) => stdioTarget({ run, env }).secrets;

describe("secrets", () => {
  it.each([
    ["server --api-key abcd1234", {}, "abcd1234"],
    ["server --token='two words'", {}, "two words"],
    ["GITHUB_PAT=ghp_abc server", {}, "ghp_abc"],
    ["server postgres://me:pa55word@db/x", {}, "pa55word"],
    ["server", { DATABASE_URL: "mysql://me:opensesame@db" }, "opensesame"],
    ["server", { PASSWORD: "open" }, "open"],
    ["server", { ANY_NAME: "x9f8a7b6c5" }, "x9f8a7b6c5"],
    ['proxy --header "Authorization: Bearer abc.def.ghi"', {}, "abc.def.ghi"],
  ])("are found in %s %j", (command, env, secret) => {
    expect(masker(secretsOf(command, env))(`<${secret}>`)).toMatch(/^<\[masked [\w-]+]>$/);
  });

  it.each([
    ["a value that starts with $", ["server"], { DB: "$uperZq7x" }],
    ["an argument that starts with $", "server --password '$uperZq7x'", {}],
    ["a value with a quote", ["server", "--password", "it's\"Zq7x"], {}],
    ["a password with @", ["server", "postgres://me:p@Zq7x@db/x"], {}],
    ["a password with / and #", ["server"], { DB: "postgres://me:a/b#Zq7x@db/x" }],
    ["a token for a user name", "server https://Zq7xTOKEN@example.test/mcp", {}],
    ["a token in a path", "server https://example.test/s/Zq7x9wKj/mcp", {}],
    ["a header", 'server --header "X-API-Key: Zq7x"', {}],
    ["a header of any name", ["server", "-H", "X-Tenant:Zq7x"], {}],
    ["JSON", `server --config '{"apiKey":"Zq7x"}'`, {}],
    ["a connection string", ["server", "Server=db;Uid=me;Pwd=Zq7x;"], {}],
    ["a bare argument", "server Zq7x9wKj", {}],
    ["a nested shell", ["sh", "-c", "server --pw Zq7x"], {}],
  ])("leave the label and the reproduction, which still runs as given: %s", (_name, run, env) => {
    const target = stdioTarget({ run, env });
    const line = reproducerFor(target, loadProtocol("2026-07-28"))([]);
    expect(`${target.label} ${line}`).not.toContain("Zq7x");
    expect(masker(target.secrets)(JSON.stringify([run, env]))).not.toContain("Zq7x");
    if (process.platform === "win32") return;
    const folder = scratchDirectory();
    writeFileSync(join(folder, "server"), '#!/bin/sh\nprintf "<%s>" "$DB" "$@"', { mode: 0o755 });
    const PATH = `${folder}:${process.env.PATH}`;
    const sh = (args, more) => execFileSync("sh", args, { env: { PATH, ...more }, encoding: "utf8" });
    const variables = target.secrets.toReversed().map(({ name, value }) => [variableFor(name).toUpperCase(), value]);
    const given = sh(typeof run === "string" ? ["-c", run] : ["-c", '"$@"', "sh", ...run], env);
    expect(given).toContain("Zq7x");
    expect(sh(["-c", line.replace(/^.*?} \| /, "")], Object.fromEntries(variables))).toBe(given);
  });

  it.each([
    "npx -y @modelcontextprotocol/server-filesystem@2025.8.21 /srv/data .",
    "uv run --directory ./app python -m my_server --transport stdio --port 8080",
    "docker run -i --rm -e GITHUB_TOKEN ghcr.io/github/github-mcp-server",
    "node build/index.js --log-level=debug https://example.test/mcp",
    'server --token "$MY_TOKEN"',
  ])("leave an ordinary command as it is: %s", (run) => {
    expect(stdioTarget({ run, env: { MY_TOKEN: "Zq7x9wKj" } }).label).toBe(run);
  });

  it("are not seen in ordinary settings", () => {
    const text = "production 2025-11-25 /srv/data1 true Ada";
    const env = { MODE: "production", SPEC: "2025-11-25", ROOT: "/srv/data1", USE_AUTH: "true" };
    expect(masker(secretsOf("server --author Ada", env))(text)).toBe(text);
  });

  it("are masked when escaped, encoded or cut short", () => {
    const value = 'top"secret/value';
    const mask = masker([{ name: "KEY", value }]);
    const spellings = [JSON.stringify(value), encodeURIComponent(value), cut(value, 10), `…${value.slice(4)}`];
    expect(spellings.map(mask)).toEqual(['"[masked KEY]"', "[masked KEY]", "[masked KEY]…", "…[masked KEY]"]);
  });

  it("are masked in a server's data, but never in the fields that programs read", () => {
    const report = { results: [{ status: "pass", message: "pass" }], server: { tools: [{ title: "pass", pass: 1 }] } };
    maskReport(report, [{ name: "KEY", value: "pass" }]);
    expect(report).toEqual({
      results: [{ status: "pass", message: "[masked KEY]" }],
      server: { tools: [{ title: "[masked KEY]", "[masked KEY]": 1 }] },
    });
  });
});

it("shows a name or a sentence among a call's arguments, but not under the name of a secret", () => {
  const json = { city: "Amsterdam", text: "Buy milk today", password: "Open sesame now", q: "sk-live-abcdefgh" };
  expect(argumentSecrets(json).map(({ value }) => value)).toEqual([json.password, json.q]);
});

it("takes no variable's long name for a part of its secret", () => {
  const secrets = allSecrets(commandSecrets({ run: "env FIRECRAWL_API_KEY=dummy node a.js", env: {}, cwd: undefined }));
  expect(secrets.map(({ value }) => value).filter((value) => /firecrawl|dummy/i.test(value))).toEqual(["dummy"]);
});
