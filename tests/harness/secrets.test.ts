import { describe, expect, it } from "vitest";
import { cut } from "../../harness/json.js";
import { masker, maskReport, secretsOf } from "../../harness/secrets.js";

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
    maskReport(report, [{ name: "K", value: "pass" }]);
    expect(report).toEqual({
      results: [{ status: "pass", message: "[masked K]" }],
      server: { tools: [{ title: "[masked K]", "[masked K]": 1 }] },
    });
  });
});
