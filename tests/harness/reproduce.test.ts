import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { HttpTarget } from "../../harness/transports/http/target.js";
import { DEFAULT_SETTINGS } from "../../harness/basics/settings.js";
import { reproducerFor } from "../../harness/reproduce/index.js";
import { Shell } from "../../harness/reproduce/shell.js";
import { runCheck } from "../../harness/run/start.js";
import { stdioTarget } from "../../harness/transports/stdio/target.js";
import { printable } from "../../reports/escape.js";
import { loadProtocol } from "../../schemas/protocol.js";
import { RULES } from "../../suites/index.js";
import * as reference from "../reference/index.js";
import unstoppable from "../rules/subscriptions/stops-when-cancelled.js";
import { insteadOfError, refuse } from "../support/features.js";

const { editResult, onHttp, onInput, onRequest, referenceCommand, referenceProcess, referenceSite } = reference;
const lacks = (program, ...args) => process.platform === "win32" || spawnSync(program, args).status !== 0;
const [LEGACY, MODERN] = ["2025-11-25", "2026-07-28"];
const AWKWARD = `-it's "100%s" \\n \\ $(echo x) \`y\` \n\t\u001b[31m é😀\u202e ::error ##[group] end`;
const SECRET = "s3cr3t-Value-0123";

const sh = async (line, env = {}) => (await execa("sh", ["-c", line], { env, reject: false })).stdout;

async function lineFor(target, id, revision) {
  const rules = RULES.filter((rule) => rule.id === id);
  const judging = { rules: { all: RULES, chosen: rules }, amend: (bare) => bare };
  const { results } = await runCheck(target, { ...DEFAULT_SETTINGS, spec: [revision] }, () => judging);
  const line = results.find(({ status }) => status === "fail")?.reproduce ?? "";
  expect(line).toMatch(/printf|curl/);
  expect(printable(line)).toBe(line);
  expect(line).not.toMatch(/\[masked|s3cr3t/);
  return line;
}

const wrongCode = insteadOfError("resources/read", refuse(-32099), () => true);
const awkwardUri = [
  editResult("resources/list", (result) => void (result.resources = [{ uri: `x:${AWKWARD}`, name: "odd" }])),
  onRequest("resources/read", ({ params }) => ({ contents: params.uri === `x:${AWKWARD}` ? "same uri" : [] })),
];

describe.concurrent.skipIf(lacks("sh", "-c", ":"))("quoting", () => {
  it.each([AWKWARD, "::", "a=b", `{${" ".repeat(5000)}}`, `'${SECRET}\n${SECRET}`])("keeps text %#", async (text) => {
    const shell = new Shell([{ name: "api-key", value: SECRET }]);
    const line = `${shell.print(text)}; printf '<%s>' ${shell.word(text)}`;
    expect(printable(line)).toBe(line);
    expect(line).not.toContain(SECRET);
    expect(line.length).toBeLessThan(500);
    expect(await sh(line, { API_KEY: SECRET })).toBe(`${text}<${text}>`);
  });

  it.each(
    [
      `printf '%s|' "$PWD" "$MODE" --token ${SECRET} 'a ${SECRET}'; printf %s "b${SECRET}c" # note`,
      ["sh", "-c", `printf '%s|' "$PWD" "$MODE" "$@"; printf %s "b$API_KEY"c`, "sh", "--token", SECRET, `a ${SECRET}`],
    ].map((run) => ({ run })),
  )("keeps a command's meaning, folder and environment %#", async ({ run }) => {
    const cwd = realpathSync(tmpdir());
    const target = stdioTarget({ run, cwd, env: { MODE: "it's on", API_KEY: SECRET } });
    const line = reproducerFor(target, loadProtocol(MODERN))([]);
    expect(line).not.toContain(SECRET);
    expect(await sh(line, { API_KEY: SECRET })).toBe(`${cwd}|it's on|--token|${SECRET}|a ${SECRET}|b${SECRET}c`);
  });
});

describe.concurrent.skipIf(lacks("sh", "-c", ":"))("over stdio", { timeout: 60_000 }, () => {
  const noisy = onRequest("prompts/list", (_request, peer, next) => (peer.writeStdout("listing prompts\n"), next()));
  const shortLines = onInput((line, peer, next) => (line.length > 50_000 ? peer.exit(1) : next()));

  async function replay(plant, id, revision) {
    const plants = [plant].flat();
    const server = await referenceCommand(...plants);
    try {
      const target = stdioTarget({ run: server.command, env: {}, cwd: undefined }, referenceProcess(...plants));
      const line = await lineFor(target, id, revision);
      return { line, output: await sh(`${line}; echo "status $?"`) };
    } finally {
      await server.close();
    }
  }

  it.each([
    [LEGACY, ["initialize", "notifications/initialized", "resources/read"]],
    [MODERN, ["resources/read"]],
  ])("shows a wrong code in %s with the fewest messages", async (revision, methods) => {
    const { line, output } = await replay(wrongCode, "resources/not-found", revision);
    expect([...line.matchAll(/"method":"(.*?)"/g)].map(([, method]) => method)).toEqual(methods);
    expect(output).toContain("-32099");
  });

  it("shows noise that a request brings about", async () => {
    expect((await replay(noisy, "stdio/clean-stdout", LEGACY)).output).toContain("listing prompts");
  });

  it("sends the server's own text back unchanged", async () => {
    expect((await replay(awkwardUri, "resources/read-shape", LEGACY)).output).toContain("same uri");
  });

  it("cancels what the finding had cancelled", async () => {
    const { plant } = Object.values(unstoppable.fails)[0];
    const { line } = await replay(plant, "subscriptions/stops-when-cancelled", MODERN);
    expect(line).toMatch(/subscriptions\/listen.*notifications\/cancelled/);
  });

  it("generates a long request", async () => {
    const { line, output } = await replay(shortLines, "stdio/accepts-long-line", LEGACY);
    expect(line.length).toBeLessThan(1500);
    expect(output).toContain("status 1");
  });
});

describe.concurrent.skipIf(lacks("curl", "--version"))("over HTTP", { timeout: 60_000 }, () => {
  const locked = onHttp((exchange, next) =>
    exchange.headers.authorization === `Bearer ${SECRET}` ? next() : exchange.reply(401, "No"),
  );
  const anyOrigin = onHttp((exchange, next) => (delete exchange.headers.origin, next()));

  it.each([
    ["a wrong code in a session", wrongCode, "resources/not-found", LEGACY, "url", /-32099/],
    ["a wrong code in the modern era", wrongCode, "resources/not-found", MODERN, "url", /-32099/],
    ["a wrong code on HTTP+SSE", wrongCode, "resources/not-found", "2024-11-05", "sseUrl", /-32099/],
    ["the server's own text", awkwardUri, "resources/read-shape", LEGACY, "url", /same uri/],
    ["a foreign origin that is served", anyOrigin, "http/origin-local", LEGACY, "url", /^HTTP\/1.1 200/],
  ])("shows %s", async (_name, plant, id, revision, path, shows) => {
    const site = await referenceSite([locked, plant].flat());
    try {
      const url = new URL(`${site[path]}?key=s3cr3t`);
      const line = await lineFor(
        new HttpTarget({ url, timeoutMs: 3000, headers: { Authorization: `Bearer ${SECRET}` } }),
        id,
        revision,
      );
      expect(await sh(line, { AUTHORIZATION: SECRET, URL_KEY: "s3cr3t" })).toMatch(shows);
    } finally {
      await site.close();
    }
  });
});
