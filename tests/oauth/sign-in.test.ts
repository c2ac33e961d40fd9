import { expect, it } from "vitest";
import { gate } from "../../reports/gate.js";
import { AS_OWN_CLIENT, OWN_CLIENT, ReferenceIssuer, refuses, signsIn, WITH_OAUTH } from "../reference/http/issuer.js";
import { oauth, scopeChallenge, serves } from "../reference/http/oauth.js";
import { verifies, WITH_TEST_ISSUER } from "../reference/http/verifier.js";
import { onHttp } from "../reference/index.js";
import { serve } from "../support/http.js";
import { failuresOf, judge, judgeUrl } from "../support/judge.js";

const ONE = { transport: "streamable-http", spec: ["2025-11-25"] };
const stepsOf = ({ signIn }) => signIn.map(({ name, status }) => (status === "pass" ? name : `${name}!`)).join(" ");

/** A server, and its issuer on another origin. */
async function apart(context, manner = {}, plantsFor = () => []) {
  const issuer = new ReferenceIssuer(manner);
  const seen = [];
  const record = onHttp(({ url, headers, body }, next) => (seen.push({ path: url.pathname, headers, body }), next()));
  const origin = new URL((await serve(context, [record, issuer.plant])).url).origin;
  const takes = (token) => issuer.scopesOf(token) !== undefined;
  const { url } = await serve(context, [
    ...plantsFor(issuer),
    oauth({ takes, metadata: { authorization_servers: [origin] } }),
  ]);
  return { url, issuer, seen, origin };
}

it("runs the whole check with the token, and sends the issuer none of the user's headers", async (context) => {
  const { url, seen } = await apart(context);
  const report = await judgeUrl(url, { ...ONE, oauth: true, headers: { "X-Tenant": "tenant-4711" } });
  expect(stepsOf(report)).toBe("challenge discovery client authorization token use");
  expect(gate(report, "compat").outcome).toBe("passed");
  expect(report.server.tools).not.toEqual([]);
  expect(JSON.stringify(seen)).not.toContain("tenant-4711");
  expect(JSON.parse(seen.find(({ path }) => path === "/register").body)).toMatchObject({
    redirect_uris: [expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/callback$/)],
    token_endpoint_auth_method: "none",
    grant_types: ["authorization_code", "refresh_token"],
  });
});

it("leaves an issuer on another origin alone without --oauth, and says how to go on", async (context) => {
  const { url, seen } = await apart(context);
  expect((await judgeUrl(url, ONE)).diagnosis.fix).toMatch(/--oauth.*--test-issuer.*--header/);
  expect(seen).toEqual([]);
});

it.for([
  ["refresh_token", WITH_OAUTH],
  ["client_credentials", AS_OWN_CLIENT],
])("gets a new token by %s when one expires in the middle of the run", async ([grant, settings], context) => {
  let requests = 0;
  const expiring = (issuer) => [onHttp((_exchange, next) => (++requests === 25 && issuer.expireTokens(), next()))];
  const { url, seen } = await apart(context, {}, expiring);
  const report = await judgeUrl(url, { ...ONE, ...settings, rule: undefined, skip: "auth" });
  expect(report.diagnosis).toBeUndefined();
  expect(failuresOf(report)).toEqual({});
  const grants = seen
    .filter(({ path }) => path === "/token")
    .map(({ body }) => new URLSearchParams(body).get("grant_type"));
  expect(grants.slice(1)).toEqual([grant]);
});

it("asks for the scope that a request lacks", async (context) => {
  const wantsMore = (issuer) => [
    onHttp((exchange, next) => {
      const scopes = issuer.scopesOf(exchange.headers.authorization?.slice("Bearer ".length));
      if (exchange.json?.method !== "prompts/list" || scopes?.includes("prompts") !== false) return next();
      return exchange.reply(403, "", { "www-authenticate": scopeChallenge("prompts", exchange.url.origin) });
    }),
  ];
  const report = await judgeUrl((await apart(context, {}, wantsMore)).url, { ...ONE, oauth: true, rule: "prompts" });
  expect(report.diagnosis).toBeUndefined();
  expect(report.server.prompts).not.toEqual([]);
});

it.for([WITH_OAUTH, AS_OWN_CLIENT])("shows no token, code or secret, whoever repeats it", async (settings, context) => {
  const echo = (issuer) => [
    onHttp((exchange, next) =>
      exchange.json?.method === "prompts/list"
        ? exchange.refuse(200, -32603, `${exchange.headers.authorization} ${issuer.issued.join(" ")}`)
        : next(),
    ),
  ];
  const careless = {
    skips: ["verifier", "single-use", "secret", "redirect", "rotation"],
    answered: (head) => (head.headers = {}),
  };
  const { url, issuer } = await apart(context, careless, echo);
  const text = JSON.stringify(await judgeUrl(url, { ...ONE, ...settings, rule: ["auth", "prompts"] }));
  expect(text).toContain("[masked ACCESS_TOKEN");
  const secrets = [...issuer.issued, OWN_CLIENT.secret, encodeURIComponent(OWN_CLIENT.secret)];
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
});

it("signs in as a client ID metadata document, at the redirect that it lists", async (context) => {
  const redirects = ["https://app.example/back", "http://localhost/from-document"];
  const document = (await serve(context, serves("/", 200, { redirect_uris: redirects }))).url;
  const { url, issuer, seen } = await apart(context, { metadata: { client_id_metadata_document_supported: true } });
  issuer.clients.set(document, { redirects });
  const report = await judgeUrl(url, { ...ONE, ...WITH_OAUTH, clientId: document });
  expect(stepsOf(report)).toMatch(/ use$/);
  expect(seen.map(({ path }) => path)).not.toContain("/register");
});

it("signs in at the default endpoints of 2025-03-26", async () => {
  const issuer = new ReferenceIssuer({ redirected: (params) => params.delete("iss") });
  const bare = oauth({ takes: (token) => issuer.scopesOf(token) !== undefined, challenge: () => 'Bearer realm="mcp"' });
  const report = await judge([serves("/.well-known", 404, ""), issuer.plant, bare], {
    ...ONE,
    ...WITH_OAUTH,
    spec: ["2025-03-26"],
  });
  expect(stepsOf(report)).toMatch(/ use$/);
  expect(report.results.find(({ rule }) => rule === "auth/pkce-enforced").status).toBe("pass");
});

it.each([
  [
    "a registration that crashes",
    signsIn(refuses("/register", 500, "Oops")),
    {},
    "client!",
    "failed",
    /HTTP 500.*Oops/,
  ],
  [
    "a wrong secret",
    signsIn(),
    { ...AS_OWN_CLIENT, env: { MCP_CLIENT_SECRET: "n0t-the-secret" } },
    "token!",
    "unjudged",
    /invalid_client/,
  ],
  [
    "a login page that nobody opens",
    signsIn({ login: true }),
    { onSignIn() {}, startupTimeoutMs: 10 },
    "authorization!",
    "unjudged",
    /^$/,
  ],
  [
    "another server's resource",
    [serves("/.well-known/oauth-p", 200, { resource: "urn:other" }), signsIn()],
    {},
    "discovery!",
    "failed",
    /urn:other/,
  ],
  [
    "a static token",
    oauth({ challenge: () => "Bearer", documents: () => ({}) }),
    {},
    "client!",
    "unjudged",
    /HTTP 401/,
  ],
])("names the step that %s breaks", async (_name, plant, settings, step, outcome, shows) => {
  const report = await judge(plant, { ...ONE, ...WITH_OAUTH, ...settings });
  expect(stepsOf(report).split(" ").at(-1)).toBe(step);
  expect(gate(report, "must").outcome).toBe(outcome);
  expect(report.diagnosis.evidence.at(-1)?.text ?? "").toMatch(shows);
});

it("judges the metadata of a server that asks for a token only at its lists", async () => {
  const spares = ({ json }) => !json?.method?.endsWith("/list");
  const report = await judge(oauth({ spares, metadata: { authorization_servers: [] } }), { ...ONE, rule: "auth" });
  expect(Object.keys(failuresOf(report))).toEqual(["auth/authorization-servers"]);
});

it("passes no server that takes the test issuer's token for none, or wants none", async () => {
  const elsewhere = await judge(oauth(), { ...ONE, ...WITH_TEST_ISSUER });
  expect(gate(elsewhere, "must").outcome).toBe("unjudged");
  expect(elsewhere.diagnosis.fix).toMatch(/never asked the test issuer/);
  const open = await judge([], { ...ONE, ...WITH_TEST_ISSUER });
  expect(gate(open, "must").outcome).toBe("unjudged");
  expect(open.results.find(({ rule }) => rule === "auth/token-expiry").message).toMatch(/served with no token too/);
});

it.each([
  ["answers a registration with 501", refuses("/register", 501, "Not implemented"), "client!"],
  ["has a sign-up page at the default path", refuses("/register", 200, "<h1>Sign up</h1>"), "client!"],
  ["sends an iss of its own", { redirected: (params) => params.set("iss", "https://login.example") }, "authorization!"],
])("does not accuse a server without metadata that %s", async (_what, manner, step) => {
  const plant = [
    serves("/.well-known", 404, ""),
    new ReferenceIssuer(manner).plant,
    oauth({ challenge: () => "Bearer" }),
  ];
  const report = await judge(plant, { ...ONE, ...WITH_OAUTH, spec: ["2025-03-26"] });
  expect(stepsOf(report).split(" ").at(-1)).toBe(step);
  expect(gate(report, "must").outcome).toBe("unjudged");
});

it("presents wrong tokens inside a session too", async () => {
  let inSession = false;
  const note = onHttp(({ headers }, next) => ((inSession = "mcp-session-id" in headers), next()));
  const report = await judge([note, verifies({ overlooks: (fault) => fault === "exp" && inSession })], {
    ...ONE,
    ...WITH_TEST_ISSUER,
  });
  expect(report.results.filter(({ status }) => status === "fail")).toMatchObject([
    {
      rule: "auth/token-expiry",
      message: expect.stringMatching(/tools\/list was served/),
      reproduce: expect.stringMatching(/--test-issuer/),
    },
  ]);
});
