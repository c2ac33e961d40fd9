import { expect, it } from "vitest";
import { oauth, SIGNED_IN } from "../reference/http/oauth.js";
import { verifies, WITH_TEST_ISSUER } from "../reference/http/verifier.js";
import { onHttp } from "../reference/index.js";
import { serve } from "../support/http.js";
import { failuresOf, judge, judgeUrl } from "../support/judge.js";

const TENANT = { "X-Tenant": "tenant-4711" };
const ONE = { transport: "streamable-http", spec: ["2025-11-25"], rule: ["auth"] };
const BOTH = { ...ONE, headers: { ...SIGNED_IN.headers, ...TENANT } };
const RULES = ["auth/unauthorized-status", "auth/invalid-token", "auth/every-request"];

const needsTenant = (status = 400, under = "/mcp") =>
  onHttp((exchange, next) =>
    exchange.headers["x-tenant"] || !exchange.url.pathname.startsWith(under) ? next() : exchange.reply(status),
  );
const statusesOf = ({ results }) => RULES.map((id) => results.find(({ rule }) => rule === id).status);

it.each([
  ["400", [needsTenant(), oauth()]],
  ["403", [needsTenant(403), oauth()]],
  ["404, for its metadata too", [needsTenant(404, "/"), oauth()]],
  ["400, though anyone may open", [needsTenant(), oauth({ spares: ({ body }) => /initialize/.test(String(body)) })]],
])("passes a server that answers a missing tenant with %s", async (_name, plants) => {
  const report = await judge(plants, BOTH);
  expect(failuresOf(report)).toEqual({});
  expect(statusesOf(report)).toEqual(["pass", "pass", "pass"]);
});

it("passes a server that needs the URL's query", async (context) => {
  const routes = onHttp((exchange, next) => (exchange.url.search ? next() : exchange.reply(400)));
  const { url } = await serve(context, [routes, oauth()]);
  const report = await judgeUrl(`${url}?tenant=4711`, { ...ONE, ...SIGNED_IN });
  expect(statusesOf(report).slice(0, 2)).toEqual(["pass", "pass"]);
});

it.each([
  ["auth/unauthorized-status", { withoutToken: 403 }],
  ["auth/invalid-token", { withBadToken: "serve" }],
  ["auth/every-request", { spares: ({ method }) => method === "DELETE" }],
])("fails %s behind a tenant's header, which the report does not hold", async (rule, manner) => {
  const report = await judge([needsTenant(), oauth(manner)], BOTH);
  expect(Object.keys(failuresOf(report))).toEqual([rule]);
  expect(JSON.stringify(report)).not.toContain("tenant-4711");
});

it.each([
  [401, ["pass", "pass", "pass"]],
  [403, ["skip", "skip", "skip"]],
])("does not accuse a server that takes the header as a key, and otherwise says %i", async (status, statuses) => {
  const keyed = oauth({ spares: ({ headers }) => headers["x-tenant"], withoutToken: status, withBadToken: status });
  const report = await judge(keyed, BOTH);
  expect(failuresOf(report)).toEqual({});
  expect(statusesOf(report)).toEqual(statuses);
});

it("gets a token of its own for a server that needs a tenant everywhere", async () => {
  const report = await judge([needsTenant(400, "/"), verifies()], { ...WITH_TEST_ISSUER, ...ONE, headers: TENANT });
  expect(failuresOf(report)).toEqual({});
  expect(statusesOf(report)).toEqual(["pass", "pass", "pass"]);
});

it.each([
  ["passes", undefined, []],
  ["still fails", (fault) => fault === "aud", ["auth/token-audience"]],
])("%s a server on wrong tokens when the header is a key that lets anything in", async (_name, overlooks, failed) => {
  const keyed = verifies({ spares: ({ headers }) => headers["x-tenant"], overlooks });
  const report = await judge(keyed, { ...WITH_TEST_ISSUER, ...ONE, headers: TENANT });
  expect(Object.keys(failuresOf(report))).toEqual(failed);
  expect(report.results.find(({ rule }) => rule === "auth/token-issuer").status).toBe("pass");
});

it.each([
  ["initialize", /initialize/, undefined, []],
  ["initialize and list", /initialize|\/list/, undefined, []],
  ["initialize and list, and ignores the audience", /initialize|\/list/, (f) => f === "aud", ["auth/token-audience"]],
])("judges wrong tokens behind a tenant's header where anyone may %s", async (_name, open, overlooks, failed) => {
  const plants = [needsTenant(), verifies({ spares: ({ body }) => open.test(String(body)), overlooks })];
  const report = await judge(plants, { ...WITH_TEST_ISSUER, ...ONE, headers: TENANT });
  expect(Object.keys(failuresOf(report))).toEqual(failed);
  for (const id of ["auth/token-issuer", "auth/token-in-query", "auth/insufficient-scope"])
    expect(report.results.find(({ rule }) => rule === id).status).toBe("pass");
});

it("gives no verdict on wrong tokens where the header may be what lets every request in", async () => {
  const keyed = verifies({ spares: ({ headers }) => headers["x-tenant"], withoutToken: 403, withBadToken: 403 });
  const { diagnosis } = await judge(keyed, { ...WITH_TEST_ISSUER, ...ONE, headers: TENANT });
  expect(diagnosis).toMatchObject({ cause: "incomplete", fix: expect.stringContaining("other credential") });
});

it("catches a token in the query of a server that needs the URL's own query", async (context) => {
  const routes = onHttp((exchange, next) => {
    const { pathname, searchParams } = exchange.url;
    if (searchParams.has("access_token")) exchange.headers.authorization = `Bearer ${searchParams.get("access_token")}`;
    return searchParams.has("tenant") || pathname !== "/mcp" ? next() : exchange.reply(400);
  });
  const { url } = await serve(context, [routes, verifies()]);
  const report = await judgeUrl(`${url}?tenant=4711`, { ...WITH_TEST_ISSUER, ...ONE });
  expect(Object.keys(failuresOf(report))).toEqual(["auth/token-in-query"]);
});
