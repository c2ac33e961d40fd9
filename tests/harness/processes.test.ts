import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, describe, expect, it, vi } from "vitest";
import { DEFAULT_SETTINGS } from "../../harness/basics/settings.js";
import { runCheck } from "../../harness/run/start.js";
import { maskReport } from "../../harness/secrets/index.js";
import { stdioTarget } from "../../harness/transports/stdio/target.js";
import { chooseRules } from "../../library/selection.js";
import { RULES } from "../../suites/index.js";
import { expectGone } from "../support/processes.js";

const folder = mkdtempSync(join(tmpdir(), "mcp-conformance-"));
afterAll(() => rmSync(folder, { recursive: true }));

let scripts = 0;
function script(source: string): string {
  const path = join(folder, `server-${scripts++}.cjs`);
  writeFileSync(path, source);
  return path;
}

async function check(run, { env = {}, ...settings } = {}) {
  const oneRevision = { ...DEFAULT_SETTINGS, spec: ["2025-11-25"] as const, ...settings };
  const target = stdioTarget({ run, env, cwd: undefined });
  const report = await runCheck(target, oneRevision, () => ({ rules: chooseRules(RULES, {}), amend: (bare) => bare }));
  maskReport(report, target.secrets);
  return report;
}

const ANSWER = `
  const answer = (line) => {
    const { id, method } = JSON.parse(line);
    const opened = { protocolVersion: "2025-11-25", capabilities: {}, serverInfo: { name: "s", version: "1" } };
    const result = { initialize: opened, ping: {} }[method];
    return id === undefined ? "" : JSON.stringify({ jsonrpc: "2.0", id, ...(result ? { result } : { error: { code: -32601, message: "no" } }) }) + "\\n";
  };`;
const SERVE = `${ANSWER}
  require("readline").createInterface({ input: process.stdin }).on("line", (line) => { try { process.stdout.write(answer(line)); } catch {} });`;

describe("a command that gives nothing to judge gets one diagnosis", () => {
  it.each([
    { name: "missing, through the shell", run: "no-such-program-7f3a", cause: "not-started", says: /not found/ },
    { name: "missing, as a program", run: ["no-such-program-7f3a"], cause: "not-started", says: /not found/ },
    { name: "not executable", run: [script("")], cause: "not-started", says: /could not be run/ },
    { name: "not a server", run: "echo hello", cause: "exited", says: /code 0 .* not MCP/ },
  ])("$name", async ({ run, cause, says }) => {
    const { diagnosis, results } = await check(run);
    expect(diagnosis).toMatchObject({ cause, message: expect.stringMatching(says) });
    expect(results).toEqual([]);
  });

  it("exits at once: the status and the tail of stderr, without secrets", async () => {
    const dies = script(`console.error("x".repeat(9000) + "\\nbad key " + process.env.API_KEY); process.exitCode = 3;`);
    const report = await check(["node", dies, "--token", "hunter2hunter2"], {
      env: { API_KEY: "s3cr3t-value" },
      spec: "all",
    });
    expect(report.diagnosis).toMatchObject({ cause: "exited", exit: { code: 3, signal: null } });
    expect(report.diagnosis.stderr).toMatch(/^….*\nbad key \[masked API_KEY]$/);
    expect(JSON.stringify(report)).not.toMatch(/s3cr3t|hunter2/);
  });

  it.each([
    { cause: "silent", source: "process.stdin.resume();" },
    {
      cause: "answers-after-eof",
      source: `${ANSWER} process.stdout.write(answer(require("fs").readFileSync(0, "utf8").split("\\n")[0]));`,
    },
  ])("$cause", async ({ cause, source }) => {
    const { diagnosis, results } = await check(["node", script(source)], { startupTimeoutMs: 3000 });
    expect(diagnosis.cause).toBe(cause);
    expect(results).toEqual([]);
  });

  it("waits for Content-Length headers", async () => {
    const languageServer = script(`${ANSWER} process.stdin.on("data", (chunk) => {
      const body = String(chunk).split("\\r\\n\\r\\n")[1];
      if (body) process.stdout.write("Content-Length: " + answer(body).trim().length + "\\r\\n\\r\\n" + answer(body).trim());
    });`);
    const { diagnosis, results } = await check(["node", languageServer], { startupTimeoutMs: 3000 });
    expect(diagnosis.message).toMatch(/Content-Length/);
    expect(results.map(({ rule }) => rule)).toEqual(["stdio/clean-stdout"]);
  });
});

it("a crash in mid-run shows the end of stderr, without secrets", async () => {
  const crashes = script(`${SERVE} process.stdin.on("data", (chunk) => {
    if (!String(chunk).includes("notifications/cancelled")) return;
    console.error("no handler, key " + process.env.API_KEY);
    process.exit(3);
  });`);
  const { results } = await check(["node", crashes], { env: { API_KEY: "s3cr3t-value" } });
  const { evidence } = results.find(({ status }) => status === "fail");
  expect(evidence.at(-1)).toEqual({ kind: "event", text: "its stderr ends with: no handler, key [masked API_KEY]" });
});

describe.skipIf(process.platform === "win32")("no process is left", () => {
  /** A server behind a shell, with a child, all deaf to SIGTERM and to the end of input. */
  function stubbornFamily(body: string) {
    const log = script("");
    const stays = `process.on("SIGTERM", () => {}); setInterval(() => {}, 1000);`;
    const server = script(`${stays}
      const child = require("child_process").spawn(process.execPath, [${JSON.stringify(script(stays))}], { stdio: "ignore" });
      require("fs").appendFileSync(${JSON.stringify(log)}, process.pid + " " + child.pid + " "); ${body}`);
    return { command: `node ${server}; true`, pids: () => readFileSync(log, "utf8").split(" ").filter(Boolean) };
  }

  it("after a verdict", async () => {
    const { command, pids } = stubbornFamily(SERVE);
    expect((await check(command)).judged).toEqual(["2025-11-25"]);
    await expectGone(pids());
  });

  it("after a timeout", async () => {
    const { command, pids } = stubbornFamily("");
    expect((await check(command, { startupTimeoutMs: 2000 })).diagnosis.cause).toBe("silent");
    await expectGone(pids());
  });

  it.each(["SIGINT", "SIGTERM", "SIGQUIT"] as const)(
    "after %s to the command line, or to a program that uses the library",
    async (signal) => {
      const library = `import("./dist/index.mjs").then(({ check }) => check({ server: process.argv[1], spec: "2025-11-25" }))`;
      for (const args of [
        ["dist/cli.js", "--spec", "2025-11-25", "--server"],
        ["-e", library],
      ]) {
        const { command, pids } = stubbornFamily("");
        const checker = execa("sh", ["-c", 'ulimit -c 0; exec node "$@"', "sh", ...args, command], { reject: false });
        await vi.waitFor(() => expect(pids()).toHaveLength(4), 30_000);
        checker.kill(signal);
        expect((await checker).failed).toBe(true);
        await expectGone(pids());
      }
    },
  );
});
