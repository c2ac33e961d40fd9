import { expect, test } from "vitest";
import { runOf } from "../../interop/matrix.js";
import { withOwners } from "../../library/sdks.js";
import { C, D, failure, report, result } from "./made-up.js";

const erring = (subject, words) => ({
  subject,
  message: "Wrong.",
  evidence: [{ kind: "received", text: JSON.stringify({ error: { message: words } }) }],
});
const fails = (rule, subject, words = "", rest = {}) => failure(rule, { findings: [erring(subject, words)], ...rest });

function release(version, revisions, results, notes = {}) {
  const under = revisions.flatMap((revision) => results.map((each) => ({ ...each, revision })));
  const run = runOf("made-up", "stdio", { server: { revisions }, results: under });
  const failures = run.failures.map(({ unread, ...each }) => ({ ...each, ...(notes[each.rule] ?? { unread }) }));
  return { name: "Some SDK", package: "some-sdk", version, runs: [{ ...run, failures }] };
}

const always = [
  fails("a/missing", "the server (error 0)", "Unknown resource: x://1"),
  fails("a/cursor", "tools/list (a result)"),
  fails("a/schema", 'tool "add" inputSchema'),
  fails("a/unread", 'tool "add"'),
  result("a/fine", "pass"),
  result("a/idle", "skip"),
];
const notes = { "a/schema": { reason: "It infers it.", cure: "Set strict." } };
const MATRIX = {
  sdks: [
    release("1.2.0", [C], [...always, fails("a/old", "the server")], notes),
    release("1.10.0", [C, D], [...always, result("a/old", "pass")], notes),
  ],
};

function owned(failed, version = "1.10.0", server = {}) {
  const sdk = { name: "some-sdk", version, evidence: "" };
  return withOwners(report([failed], { server: { sdk, ...server } }), MATRIX).results[0];
}

test.each([
  ["the same way", fails("a/missing", "the server (error 0)", "Unknown resource: y://22"), "sdk"],
  ["another answer", fails("a/missing", "the server (a result)"), "server"],
  ["other words", fails("a/missing", "the server (error 0)", "No such note"), "unknown"],
  ["the same answer to a method that was not measured", fails("a/cursor", "tasks/list (a result)"), "unknown"],
  ["a rule that the minimal server passes", fails("a/fine", "the server"), "server"],
  ["a rule that it has nothing for", fails("a/idle", "the server"), "unknown"],
  ["such a rule, on the author's tool", fails("a/idle", 'tool "mine"'), "server"],
  ["what the SDK does to every tool", fails("a/schema", 'tool "mine" inputSchema'), "sdk"],
  ["what may be the minimal tool's own fault", fails("a/unread", 'tool "mine"'), "unknown"],
  ["a DEFECT", fails("a/cursor", "tools/list (a result)", "", { level: "DEFECT" }), "server"],
])("the owner of %s", (_, failed, owner) => {
  expect(owned(failed)).toMatchObject({ owner, findings: [{ owner }] });
  expect(owned(failed).sdks?.length).toBe(owner === "sdk" ? 1 : undefined);
});

test("with no SDK, only the author's own items have an owner", () => {
  const ownerOf = (subject) => owned(fails("a/cursor", subject), null, { sdk: null }).owner;
  expect([ownerOf("tools/list (a result)"), ownerOf('prompt "p" (a result)')]).toEqual(["unknown", "server"]);
});

test("a result is the author's if any finding is", () => {
  const findings = [erring("tools/list (a result)", ""), erring("tools/list (no reply)", "")];
  expect(owned(failure("a/cursor", { findings }))).toMatchObject({
    owner: "server",
    findings: [{ owner: "sdk" }, { owner: "server" }],
  });
});

test("a fault goes by the release, and names what cures it", () => {
  const old = fails("a/old", "the server", "", { revision: C });
  for (const version of ["1.2.0", "1.9.0", null])
    expect(owned(old, version)).toMatchObject({ owner: "sdk", cure: "Upgrade: some-sdk 1.10.0 passes." });
  expect(owned(old, "1.11.0").owner).toBe("server");
  expect(owned(old, null, { ceiling: D }).owner).toBe("unknown");
  expect(owned(fails("a/fine", "the server"), null).owner).toBe("server");
  expect(owned(fails("a/schema", 'tool "mine" inputSchema')).cure).toBe("Set strict.");
  expect(owned(fails("a/cursor", "tools/list (a result)", "", { revision: C }), "1.2.0").cure).toBeUndefined();
});

test("an SDK older than any measured, or another transport, clears nothing", () => {
  const failed = fails("a/fine", "the server", "", { revision: C });
  expect(owned(failed, "1.1.0")).toMatchObject({ owner: "unknown", cure: expect.stringContaining("some-sdk 1.2.0") });
  expect(owned(failed, "1.10.0", { transport: "streamable-http" }).owner).toBe("unknown");
  expect(owned(failed, "1.10.0", { transport: "http+sse" }).owner).toBe("unknown");
});
