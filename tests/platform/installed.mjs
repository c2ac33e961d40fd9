// node installed.mjs <tarball>: what differs between operating systems, tried on the installed package.
// It needs only Node and npm, so that it runs where the project's own tools do not.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

const cwd = mkdtempSync(join(tmpdir(), "a project "));
const run = (line) => spawnSync(line, { cwd, shell: true, encoding: "utf8" });
const write = (path, value) => writeFileSync(join(cwd, path), JSON.stringify(value));
const lacks = (command) => run(command).status !== 0 && `"${command}" does not run`;

function succeed(line, status = 0) {
  const result = run(line);
  assert.equal(result.status, status, result.stdout + result.stderr);
  return result.stdout;
}

const CHECKER = "npx --no -- mcp-conformance";
const BRIEFLY = "--no-config --spec 2025-11-25 --rule tools/list-shape --format json";
const check = (flags, status) => JSON.parse(succeed(`${CHECKER} ${BRIEFLY} ${flags}`, status));

process.on("exit", () => rmSync(cwd, { recursive: true, force: true, maxRetries: 5 }));
mkdirSync(join(cwd, "small"));
copyFileSync(new URL("server.cjs", import.meta.url), join(cwd, "small/server.cjs"));
copyFileSync(process.argv[2], join(cwd, "checker.tgz"));
write("small/package.json", { name: "small", version: "1.0.0", bin: "server.cjs" });
write("package.json", { main: "small/server.cjs" });
write(".mcp.json", { mcpServers: { small: { command: "npx", args: ["--no", "small"] } } });
succeed("npm install --offline --install-links --legacy-peer-deps --no-audit --no-fund ./checker.tgz ./small");

for (const flags of ['--server "node small/server.cjs"', "-- npx --no small", "--from .mcp.json --name small"]) {
  await test(`it launches ${flags}`, () => assert.equal(check(flags).server.name, "small"));
}

await test("it names a command that does not exist", () => {
  assert.equal(check("--server no-such-program", 2).diagnosis.cause, "not-started");
});

await test("it ends the server's whole family", async () => {
  check('--server "node small/server.cjs stubborn"');
  const beats = () => readFileSync(join(cwd, "beats.txt"), "utf8");
  const before = beats();
  await sleep(1000);
  assert.match(before, /child/);
  assert.equal(beats().length, before.length);
});

await test("a reproduction shows the fault", { skip: lacks("sh -c true") }, () => {
  const { results } = check('--server "node small/server.cjs untyped"', 1);
  writeFileSync(join(cwd, "show.sh"), results.find(({ status }) => status === "fail").reproduce);
  assert.match(succeed("sh show.sh"), /"inputSchema":\{\}/);
});

await test("init finds the server and writes the gate", () => {
  assert.equal(succeed(`${CHECKER} init`).match(/^Wrote /gm).length, 3);
});

await test("compare --base starts a copy", { skip: lacks("git --version") }, () => {
  succeed("git init -q && git add small && git -c user.name=a -c user.email=a@b.test commit -qm First");
  assert.equal(
    JSON.parse(succeed(`${CHECKER} compare --base HEAD ${BRIEFLY} --server "node small/server.cjs"`)).bump,
    "none",
  );
});
