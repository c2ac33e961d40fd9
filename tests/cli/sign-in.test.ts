import { chmod, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { check } from "../../library/check.js";
import { refuses, signsIn } from "../reference/http/issuer.js";
import { TRUSTED_ISSUERS, verifies } from "../reference/http/verifier.js";
import { serve, vacantUrl } from "../support/http.js";
import { cli } from "./run.js";

const NARROW = ["--spec", "2025-11-25", "--rule", "auth"];

it.skipIf(process.platform === "win32")("prints the login page's URL, and opens it in $BROWSER", async (context) => {
  const folder = await mkdtemp(join(tmpdir(), "browser-"));
  context.onTestFinished(() => rm(folder, { recursive: true }));
  const BROWSER = join(folder, "browser");
  await writeFile(BROWSER, `#!${process.execPath}\nfetch(process.argv[2], { method: "POST" });`);
  await chmod(BROWSER, 0o755);
  const { url } = await serve(context, signsIn({ login: true }));
  const { exitCode, stdout, stderr } = await cli(["--url", url, "--oauth", ...NARROW], { env: { BROWSER } });
  expect(stderr).toMatch(/open this URL.*\nhttp:.*\/authorize\?/);
  expect(stdout).toMatch(/Sign-in +✓/);
  expect(exitCode).toBe(0);
});

it("shows the steps of a sign-in that broke, and the exchange", async (context) => {
  const { url } = await serve(context, signsIn(refuses("/register", 500, "Oops")));
  const { exitCode, stdout } = await cli(["--url", url, "--oauth"]);
  expect(stdout).toMatch(/POST http:.*\/register[^]*HTTP 500 Oops[^]*✓ challenge[^]*✓ discovery[^]*✗ client/);
  expect(exitCode).toBe(1);
});

it("gates a protected server with no secret", async (context) => {
  const { url } = await serve(context, verifies({ overlooks: (fault) => fault === "aud" }));
  const issuer = new URL(await vacantUrl()).origin;
  TRUSTED_ISSUERS.set(new URL(url).origin, issuer);
  const { exitCode, stdout } = await cli(["--url", url, "--test-issuer", issuer, ...NARROW]);
  expect(stdout).toMatch(/MUST auth\/token-audience/);
  expect(stdout).not.toContain("eyJ");
  expect(exitCode).toBe(1);
});

it("refuses a test issuer whose port is taken", async (context) => {
  const [{ url }, other] = [await serve(context), await serve(context)];
  await expect(check({ url, testIssuer: new URL(other.url).origin })).rejects.toThrow(/cannot listen.*EADDRINUSE/);
});

it.for<[object, RegExp]>([
  [{ testIssuer: "https://login.example" }, /--test-issuer takes an http:\/\/ URL on 127.0.0.1/],
  [{ testIssuer: "http://0.0.0.0:9400" }, /--test-issuer takes/],
  [{ oauth: true, testIssuer: "http://127.0.0.1:9400" }, /not both/],
  [{ clientId: "mine" }, /--client-id needs --oauth/],
  [{ oauth: true, redirectUri: "https://app.example/back" }, /--redirect-uri takes/],
  [{ oauth: true, header: "Authorization: Bearer abcd1234" }, /gets its own token/],
  [{ oauth: true, url: undefined, server: "node server.js" }, /--oauth needs --url/],
])("refuses the options %j", async ([options, says], context) => {
  await expect(check({ url: (await serve(context)).url, ...options })).rejects.toThrow(says);
});
