import { expect, test } from "vitest";
import { typedFlags } from "../../cli/typed.js";
import { FORMATS } from "../../reports/formats.js";
import { nextStep } from "../../reports/notes/next-step.js";
import { NEEDS_CALL } from "../../reports/report.js";
import { DIAGNOSIS, failure, finding, report, result, terminal } from "./made-up.js";

const server = { sdk: { name: "some-sdk", version: "1.0.0", evidence: "its wording" }, tools: [{ name: "a" }] };
const owned = (rule, owner, rest = {}) =>
  failure(rule, { owner, findings: [{ ...finding("", `Of ${owner}.`), owner }], ...rest });
const ofSdk = owned("a/batch", "sdk", {
  sdks: [{ name: "Some SDK", version: "1.0.0", reason: "It drops batches." }],
  cure: "Fixed in 2.0.0.",
});
const own = owned("z/own", "server", { level: "SHOULD" });
const uncalled = result("calls/a", "skip", { message: NEEDS_CALL });
const MIXED = report([ofSdk, owned("m/open", "unknown"), own, uncalled], { server });

test.each(["terminal", "markdown", "html", "github"])("%s puts the author's faults first", async (name) => {
  const text = (await FORMATS[name]())([{ report: MIXED }], { failOn: "must", width: 100 });
  expect(text).toMatch(/z\/own[^]*m\/open[^]*a\/batch.*drops batches.*Fixed in 2\.0\.0[^]*Not exercised[^]*Next/);
});

test("a fault of the SDK is one line, and the verdict says whose the faults are", () => {
  expect(terminal(MIXED)).toContain("1 is yours to fix, 1 is either yours or the SDK's, 1 is the SDK's.");
  expect(terminal(MIXED)).toContain("not your code\n✗ MUST   a/batch  It drops batches. Fixed in 2.0.0.\n\n");
  expect(terminal(report([ofSdk], { server }))).toContain("Nothing that failed is in your code");
});

test("a rule with findings of both owners shows each under its own", () => {
  const findings = [...own.findings, { ...ofSdk.findings[0], subject: "other" }];
  const text = terminal(report([{ ...ofSdk, owner: "server", findings }], { server }));
  expect(text).toMatch(/Yours to fix\n.*a\/batch.*\n +Of server\.\n +fix .*\n\nThe SDK's.*\n.*a\/batch/);
});

const baseline = { file: "b.json", stale: [] };
const readOnly = { ...server, tools: [{ annotations: { readOnlyHint: true } }] };
const passing = [result("a/b", "pass"), uncalled];
test.each([
  ["an own fault", MIXED, '--rule m/open --server "node s.js"'],
  ["only the SDK's faults", report([ofSdk], { server }), 'init --server "node s.js"'],
  ["a new fault of the SDK", report([ofSdk], { server, baseline }), '--update-baseline --server "node s.js"'],
  ["tools that are safe to call", report(passing, { server: readOnly }), '--call-read-only --server "node s.js"'],
  ["a gate that passes", report(passing, { server, baseline }), undefined],
  ["a diagnosis", report([own], { diagnosis: DIAGNOSIS }), undefined],
])("the next command after %s", (_, value, command) => {
  const { lines } = nextStep(value, { failOn: "must", typed: ["--server", "node s.js"] });
  expect(lines[0]).toBe(command && `npx mcp-conformance ${command}`);
});

test("the next command repeats no secret, and nothing that a shell would act on", () => {
  const next = (flags, target = flags.server) =>
    nextStep(MIXED, { failOn: "must", typed: typedFlags(flags, undefined, [{ report: { target } }]) }).lines[0];
  expect(next({ server: "s", spec: ["latest"], read: false, verbose: true })).toMatch(
    / --server s --spec latest --no-read$/,
  );
  for (const line of [
    next({ server: "s", env: ["KEY=hunter2"] }),
    next({ server: "s --key hunter2" }, "s --key [masked]"),
    next({ server: "s $(id)" }),
  ])
    expect(line).toBe("npx mcp-conformance --rule m/open <the same options>");
});
