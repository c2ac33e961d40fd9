import { expect, it, onTestFinished } from "vitest";
import { challenging, oauth, PROTECTED, serves, TOKEN, withMetadata } from "../reference/http/oauth.js";
import { editHead, editResult, onHttp, referenceSite } from "../reference/index.js";
import { failing } from "../support/features.js";
import { cli } from "./run.js";

const HEADER = ["--header", "Authorization: Bearer ${SIGN_IN}"];

async function site(...plants) {
  const started = await referenceSite(plants);
  onTestFinished(() => started.close());
  return started;
}

const signedIn = (url, token, ...args) => cli(["--url", url, ...HEADER, ...args], { env: { SIGN_IN: token } });
const resultsOf = ({ stdout }) => JSON.parse(stdout).results;

it("exits 2 without credentials, and shows the diagnosis with what is wrong from outside", async () => {
  const { url } = await site(serves(PROTECTED, 404, "Not found"), oauth());
  const { exitCode, stdout } = await cli(["--url", url]);
  expect(exitCode).toBe(2);
  expect(stdout).toMatch(/Passed +auth\/challenge-present/);
  expect(stdout).toMatch(/No verdict[^]*wants credentials[^]*--header[^]*auth\/metadata-served[^]*HTTP 404/);
});

it.each([
  [[], ["2025-11-25"]],
  [
    ["--spec", "2025-06-18,2026-07-28"],
    ["2025-06-18", "2026-07-28"],
  ],
])("exits 2 with wrong credentials, and judges authorization alone: %j", async (spec, revisions) => {
  const { url } = await site(oauth());
  const run = await signedIn(url, "w8Rn3-wrong", "--format", "json", ...spec);
  expect(run.exitCode).toBe(2);
  expect(JSON.parse(run.stdout).diagnosis.message).toMatch(/refused the credentials/);
  expect([...new Set(resultsOf(run).map(({ revision }) => revision))]).toEqual(revisions);
  const outcomes = resultsOf(run).map(({ rule, status }) => `${rule.split("/")[0]} ${status}`);
  expect(new Set(outcomes)).toEqual(new Set(["auth pass", "auth skip"]));
});

it("judges an HTTP+SSE server that guards only its stream", async () => {
  const { sseUrl } = await site(
    onHttp((exchange, next) => (exchange.method === "POST" ? exchange.reply(405) : next())),
    oauth({ withBadToken: "serve" }),
  );
  const run = await cli(["--url", sseUrl, "--format", "json", "--rule", "auth/invalid-token"]);
  expect(resultsOf(run)).toMatchObject([{ status: "fail", message: expect.stringMatching(/served one/) }]);
});

it("does not hold a guessed revision against a server with the OAuth of 2025-03-26", async () => {
  const { url } = await site(
    serves(PROTECTED, 404, ""),
    challenging(() => 'Bearer realm="mcp"'),
  );
  const results = resultsOf(await cli(["--url", url, "--format", "json"]));
  expect(results.filter(({ status }) => status === "fail")).toEqual([]);
  expect(results.find(({ rule }) => rule === "auth/metadata-discoverable").message).toMatch(/--spec/);
});

it("exits 0 with the right credentials, and sends them to the endpoint alone", async () => {
  const seen = { with: new Set(), without: new Set() };
  const record = onHttp(({ url, headers }, next) => {
    seen[JSON.stringify([url, headers]).includes(TOKEN) ? "with" : "without"].add(url.pathname);
    return next();
  });
  const { url } = await site(record, oauth());
  expect((await signedIn(url, TOKEN)).exitCode).toBe(0);
  expect([...seen.with]).toEqual(["/mcp"]);
  expect(seen.without).toContain(PROTECTED);
});

it("ends the session that a made-up token opened", async () => {
  const { url, sessions } = await site(oauth({ withBadToken: "serve" }));
  expect((await cli(["--url", url])).stdout).toMatch(/auth\/invalid-token/);
  expect(sessions.size).toBe(0);
});

it("never fetches metadata from another origin", async () => {
  let requests = 0;
  const other = await site(onHttp((_exchange, next) => (requests++, next())));
  const { url } = await site(challenging(() => `Bearer resource_metadata="${other.url}"`));
  const results = resultsOf(await cli(["--url", url, "--format", "json"]));
  expect(results.find(({ rule }) => rule === "auth/metadata-served")).toMatchObject({
    status: "skip",
    message: expect.stringMatching(/another origin/),
  });
  expect(requests).toBe(0);
});

it.each([[["--verbose"]], [["--format", "json"]]])("shows no token that the server echoes: %j", async (format) => {
  const echoing = await site(
    withMetadata(
      { scopes_supported: TOKEN },
      { challenge: (url) => `Bearer resource_metadata="${url}" realm="${TOKEN}"` },
    ),
    failing("prompts/list", -32603, `no prompts for ${TOKEN}`),
    editResult("tools/list", ({ tools }) =>
      tools.forEach((tool) => Object.assign(tool, { description: TOKEN, title: [TOKEN] })),
    ),
    editHead(({ headers }, { method }) => void (method === "GET" && (headers["content-type"] = `text/${TOKEN}`))),
  );
  const refusing = await site(onHttp((exchange) => exchange.reply(401, `Bad: ${exchange.headers.authorization}`)));
  for (const { url } of [echoing, refusing]) {
    const { stdout, stderr } = await signedIn(url, TOKEN, ...format);
    expect(stdout).toContain("[masked");
    expect((stdout + stderr).toLowerCase()).not.toContain(TOKEN.toLowerCase());
  }
});

it("takes a connection dropped on a made-up token for a finding, not an outage", async () => {
  const { url } = await site(oauth({ withBadToken: "drop" }));
  const run = await signedIn(url, TOKEN, "--format", "json", "--rule", "auth/invalid-token");
  expect(run.exitCode).toBe(1);
  expect(JSON.parse(run.stdout).diagnosis).toBeUndefined();
});
