import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createRemoteJWKSet, exportJWK, generateKeyPair, jwtVerify } from "jose";
import { Provider } from "oidc-provider";
import { expect, it } from "vitest";
import { AS_OWN_CLIENT, OWN_CLIENT, WITH_OAUTH } from "../reference/http/issuer.js";
import { oauth } from "../reference/http/oauth.js";
import { listen, serve } from "../support/http.js";
import { failuresOf, judgeUrl } from "../support/judge.js";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((directory) => join(directory, "chromium"))
  .find((path) => existsSync(path));

const SETTINGS = { ...WITH_OAUTH, spec: ["2026-07-28"], timeoutMs: 30_000, startupTimeoutMs: 30_000 };
const LOGIN = '<form method="post"><input name="user"><button>Sign in</button></form>';
const key = generateKeyPair("RS256", { extractable: true }).then(({ privateKey }) => exportJWK(privateKey));

/** The reference server behind oidc-provider. Without `login`, everyone is let in unasked. */
async function protectedUrl(context, login) {
  const issuer = new URL(await listen(context, (request, response) => void handle(request, response))).origin;
  const own = { client_id: OWN_CLIENT.id, client_secret: OWN_CLIENT.secret, redirect_uris: [], response_types: [] };
  const provider = new Provider(issuer, {
    jwks: { keys: [await key] },
    cookies: { keys: ["only for this test"] },
    scopes: ["read", "offline_access"],
    clients: [{ ...own, grant_types: ["client_credentials"] }],
    issueRefreshToken: () => true,
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    renderError: (shown, { error }) => void (shown.body = error),
    ttl: Object.fromEntries(
      "AccessToken ClientCredentials Grant Interaction RefreshToken Session".split(" ").map((kind) => [kind, 600]),
    ),
    features: {
      devInteractions: { enabled: false },
      clientCredentials: { enabled: true },
      registration: { enabled: true },
      registrationManagement: { enabled: true },
      resourceIndicators: { getResourceServerInfo: () => ({ scope: "read", accessTokenFormat: "jwt" }) },
    },
  });
  const callback = provider.callback();
  async function handle(request, response) {
    if (!request.url.startsWith("/interaction/")) return callback(request, response);
    const { params, session } = await provider.interactionDetails(request, response);
    if (login && !session && request.method === "GET")
      return response.setHeader("content-type", "text/html").end(LOGIN);
    const grant = new provider.Grant({ accountId: "user", clientId: params.client_id });
    grant.addOIDCScope("read");
    grant.addResourceScope(params.resource, "read");
    return provider.interactionFinished(request, response, {
      login: { accountId: "user" },
      consent: { grantId: await grant.save() },
    });
  }
  const keys = createRemoteJWKSet(new URL(`${issuer}/jwks`));
  const takes = (token, { url }) =>
    jwtVerify(token, keys, { issuer, audience: `${url.origin}/mcp` }).then(Boolean, () => false);
  return (await serve(context, oauth({ takes, metadata: { authorization_servers: [issuer] } }))).url;
}

function expectPasses(report, rules) {
  expect(report.diagnosis).toBeUndefined();
  expect(failuresOf(report)).toEqual({});
  const passed = report.results.filter(({ status }) => status === "pass").map(({ rule }) => rule);
  expect(passed).toEqual(expect.arrayContaining(rules.split(" ").map((name) => `auth/${name}`)));
}

const CODE_FLOW =
  "issuer-metadata registration-response pkce-enforced code-single-use refresh-rotated loopback-port redirect-validated";

it("finds no fault in oidc-provider's code flow", async (context) => {
  expectPasses(await judgeUrl(await protectedUrl(context, false), SETTINGS), `${CODE_FLOW} client-verified`);
});

it("finds no fault in its client credentials", async (context) => {
  expectPasses(
    await judgeUrl(await protectedUrl(context, false), { ...AS_OWN_CLIENT, ...SETTINGS }),
    "client-verified token-response",
  );
});

it.skipIf(!executablePath)(
  "signs in on its login page in Chromium, which then fetches a second code",
  async (context) => {
    const { chromium } = await import("playwright-core");
    const browser = await chromium.launch({ executablePath });
    context.onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const logins = [];
    const logIn = async (url) => {
      await page.goto(url);
      await page.fill("input", "user");
      await page.click("button", { noWaitAfter: true });
    };
    const report = await judgeUrl(await protectedUrl(context, true), {
      ...SETTINGS,
      onSignIn: (url) => logins.push(logIn(url)),
    });
    expect(await Promise.all(logins)).toHaveLength(1);
    expectPasses(report, CODE_FLOW);
    await page.getByText("You can close this tab").waitFor();
  },
);
