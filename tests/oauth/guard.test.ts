import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { DEFAULT_SETTINGS } from "../../harness/basics/settings.js";
import { Guard, locate } from "../../harness/oauth/guard.js";
import { SignIn } from "../../harness/oauth/sign-in.js";
import { HttpTarget } from "../../harness/transports/http/target.js";
import { signsIn } from "../reference/http/issuer.js";
import { challenging, PROTECTED, serves, withMetadata } from "../reference/http/oauth.js";
import { listen, serve } from "../support/http.js";

// No name here is ever resolved, and no socket is opened but to the tests' own servers.
const NAMES = {
  "remote.test": ["203.0.113.7"],
  "login.test": ["203.0.113.8", "2001:db8::8"],
  "intranet.test": ["10.1.2.3"],
  "sso.test": ["192.168.0.9"],
  "rebound.test": ["127.0.0.1"],
  "mixed.test": ["203.0.113.9", "172.16.0.1"],
};
const resolve = async (name) => NAMES[name].map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));

function verdict(from, to) {
  const guard = new Guard(new URL(from), (host) => locate(host, resolve));
  return guard.check(new URL(to), new URL(from)).then(
    () => "admitted",
    ({ message }) => message,
  );
}

beforeEach(() => void vi.stubEnv("no_proxy", "*"));
afterEach(() => void vi.unstubAllEnvs());

it.each([
  ["https://login.test", /admitted/],
  ["https://127.0.0.1:8443", /loopback/],
  ["https://0x7f.1", /loopback/],
  ["https://0.0.0.0", /loopback/],
  ["https://[::1]", /loopback/],
  ["https://[::ffff:127.0.0.1]", /loopback/],
  ["https://rebound.test", /loopback/],
  ["https://intranet.test", /private/],
  ["https://mixed.test", /private/],
  ["https://100.64.0.1", /private/],
  ["https://[fd12::1]", /private/],
  ["https://[64:ff9b::10.0.0.1]", /private/],
  ["https://169.254.7.7", /link-local/],
  ["https://[fe80::1]", /link-local/],
  ["http://login.test", /plain HTTP/],
  ["file:///etc/hosts", /no HTTP URL/],
])("a remote server that names %s: %s", async (url, says) => {
  expect(await verdict("https://remote.test/mcp", url)).toMatch(says);
});

it.each([
  ["https://intranet.test", "http://sso.test", /admitted/],
  ["https://intranet.test", "http://127.0.0.1", /loopback/],
  ["https://mixed.test", "https://sso.test", /private/],
  ["http://127.0.0.1:1", "http://127.0.0.1:2", /admitted/],
  ["http://127.0.0.1:1", "https://login.test", /admitted/],
  ["http://127.0.0.1:1", "http://169.254.7.7", /link-local/],
])("%s names %s: %s", async (from, to, says) => {
  expect(await verdict(from, to)).toMatch(says);
});

it("takes a name that a proxy resolves for a public one", async () => {
  vi.stubEnv("no_proxy", "other.test").stubEnv("https_proxy", "http://proxy.test:3128");
  expect(await verdict("https://intranet.test", "https://sso.test")).toMatch(/private/);
});

it.for([
  ["the challenge", (inner) => challenging(() => `Bearer resource_metadata="${inner}"`)],
  ["the list of issuers", (inner) => withMetadata({ authorization_servers: [inner] })],
  ["DNS", (inner) => withMetadata({ authorization_servers: [inner.replace("127.0.0.1", "rebound.test")] })],
  ["a document's redirect", (inner) => [serves(PROTECTED, 302, "", { location: inner }), signsIn()]],
  ["the token endpoint", (inner) => signsIn({ metadata: { token_endpoint: inner } })],
  ["the registration endpoint", (inner) => signsIn({ metadata: { registration_endpoint: inner } })],
  ["the login's redirect", (inner) => [serves("/authorize", 302, "", { location: inner }), signsIn()]],
])("a remote server cannot reach this machine through %s", async ([, plantFor], context) => {
  const requests = [];
  const inner = await listen(context, (request, response) => (requests.push(request.url), response.end()));
  const url = new URL((await serve(context, plantFor(inner))).url.replace("127.0.0.1", "remote.test"));
  // The server is ours, and only counts as public. Its name leads to it once, and to nothing after that.
  const answers = [{ addresses: [{ address: "127.0.0.1", family: 4 }], zones: ["public"] }];
  const guard = new Guard(url, async (host) => (host === "remote.test" ? answers.pop() : locate(host, resolve)));
  const signIn = new SignIn(new HttpTarget({ url, headers: {}, timeoutMs: 10_000 }), DEFAULT_SETTINGS, {}, guard);
  const diagnosis = await signIn.obtain().finally(() => signIn.close());
  expect(diagnosis.message).toMatch(/was not contacted: it is at a loopback address/);
  expect(requests).toEqual([]);
});
