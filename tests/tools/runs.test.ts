import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { callSecrets, maskReport } from "../../harness/secrets/index.js";
import { callsOf } from "../../library/calls.js";
import { compareReports } from "../../reports/compare/index.js";
import { extraTool, FUZZ, handles, onlyTools, refusal } from "../reference/calls.js";
import { FORM } from "../reference/asking.js";
import { onRequest, rpcError, textResult } from "../reference/index.js";
import { failuresOf, judge } from "../support/judge.js";

const UNDEFINED = "Cannot read properties of undefined (reading 'title')";
const json = (value) => textResult(JSON.stringify(value));
const findingsOf = ({ results }) => results.flatMap(({ findings = [] }) => findings);
const taking = (name, key, run) => ({
  name,
  inputSchema: { type: "object", properties: { [key]: { type: "string" } }, required: [key] },
  run,
});
const fuzz = (plant, settings = {}) => judge(plant, { ...FUZZ, callReadOnly: true, ...settings });

test("the report says what each call did, and sums up those of --fuzz", async () => {
  const plant = onlyTools(
    taking("works", "text", () => textResult("Done")),
    { name: "refuses", run: () => refusal("No") },
    { name: "errs", run: () => Promise.reject(rpcError(-32603, "No")) },
    { name: "dies", run: (_, { peer }) => (peer.exit(1), textResult("No")) },
  );
  const { calls } = await fuzz(plant);
  const given = calls.filter(({ generated }) => !generated);
  expect(given.map(({ outcome }) => outcome)).toEqual(["ok", "tool-error", "protocol-error", "crash"]);
  expect(given[0]).toMatchObject({ tool: "works", revision: "2025-11-25", arguments: { text: "example" } });
  expect(calls.filter(({ tool, generated }) => tool === "works" && generated > 30)).toHaveLength(1);
});

test("--fuzz finds nothing in a sound server, and calls only the allowed tools", async () => {
  const called = new Set();
  const noting = onRequest("tools/call", ({ params }, _peer, next) => (called.add(params.name), next()));
  const report = await fuzz(noting, { spec: "latest" });
  expect(failuresOf(report)).toEqual({});
  expect(report.run.fuzz).toEqual({ seed: 1, finished: true });
  expect(called).toContain("echo");
  expect(called).not.toContain("save_note");
});

test.each([
  ["stdio", 1],
  ["stdio", 77],
  ["streamable-http", 1],
])("create, delete, get is one finding of three steps on %s with seed %i", async (transport, seed) => {
  const notes = new Map();
  const known =
    (use) =>
    ({ id }) =>
      notes.has(id) ? use(id) : refusal("No such note");
  const plant = onlyTools(
    taking(
      "get_note",
      "id",
      known((id) => (notes.get(id) ? json({}) : refusal(UNDEFINED))),
    ),
    taking(
      "delete_note",
      "id",
      known((id) => (notes.set(id, undefined), json({}))),
    ),
    taking("create_note", "title", () => json({ id: [...notes.set(randomUUID(), {}).keys()].at(-1) })),
  );
  const [finding, ...others] = findingsOf(await fuzz(plant, { transport, seed, rule: "defects" }));
  expect(others).toEqual([]);
  expect(finding.subject).toBe('tool "get_note" (missing value)');
  expect(finding.steps.map(({ tool }) => tool)).toEqual(["create_note", "delete_note", "get_note"]);
  expect(finding.reproduce).toMatch(/create_note.*delete_note.*get_note/);
});

test("a fault that needs an earlier call without an id keeps that call", async () => {
  const plant = onlyTools(
    taking("remember", "text", ({ text }, { peer }) => ((peer.state.isEmpty ||= text === ""), textResult("Done"))),
    { name: "recall", run: (_, { peer }) => (peer.state.isEmpty ? refusal(UNDEFINED) : textResult("Done")) },
  );
  expect(findingsOf(await fuzz(plant)).map(({ steps }) => steps)).toEqual([
    [
      { tool: "remember", arguments: { text: "" } },
      { tool: "recall", arguments: {} },
    ],
  ]);
});

test("an exception on one of the user's calls has the earlier ones that it needs, and no others", async () => {
  const writes = (name, run) => ({
    name,
    annotations: {},
    run: (_, { peer }) => run(peer.state) ?? textResult("Done"),
  });
  const plant = onlyTools(
    writes("close", (state) => void (state.isClosed = true)),
    writes("idle", () => undefined),
    writes("read", (state) => (state.isClosed ? refusal(UNDEFINED) : undefined)),
    writes("broken", () => refusal(UNDEFINED)),
  );
  const call = ["close", "idle", { tool: "read", expect: { isError: true } }, "broken"];
  const report = await judge(plant, { call, spec: "latest", rule: "defects" });
  const steps = findingsOf(report).map((finding) => finding.steps.map(({ tool }) => tool).join());
  expect(steps).toEqual(["broken", "close,read", "broken", "close,read"]);
});

test("a crash some time after a reply is not put down to the next tool", async () => {
  const plant = onlyTools(
    {
      name: "guilty",
      run: (_, { peer }) => ((peer.state.isDoomed = true), setTimeout(() => peer.exit(1), 200), json({})),
    },
    { name: "innocent", run: (_, { peer }) => (peer.state.isDoomed ? new Promise(() => {}) : json({})) },
  );
  const report = await judge(plant, { callReadOnly: true, spec: FUZZ.spec, rule: "defects" });
  expect(findingsOf(report).map(({ subject }) => subject)).toEqual(['tool "guilty"']);
  expect(report.calls.map(({ outcome }) => outcome)).toEqual(["crash", "ok"]);
});

test("only a read-only tool gets a second round, and a fault of that round is reproduced with the first", async () => {
  const counts = { reads: 0, writes: 0 };
  const counting = (name, readOnlyHint) => ({
    name,
    annotations: { readOnlyHint },
    run(_, { peer }) {
      counts[name]++;
      if (peer.state[name]) peer.writeStdout(`${name} again\n`);
      peer.state[name] = true;
      return textResult("Done");
    },
  });
  const plant = onlyTools(counting("reads", true), counting("writes", false));
  const report = await judge(plant, { call: ["reads", "writes"], spec: FUZZ.spec, rule: "stdio/clean-stdout" });
  // Each is called by the host, by a bare client and on a fresh copy. One also again, and with sampling.tools.
  expect(counts).toEqual({ reads: 5, writes: 3 });
  expect(report.results[0].reproduce.match(/tools\/call/g)).toHaveLength(2);
});

test("a monitor's finding is shrunk too", async () => {
  const report = await fuzz(
    handles({ type: "integer" }, (value, { peer }) => void (value > 41 && peer.writeStdout("big\n"))),
  );
  expect(failuresOf(report)).toEqual({ "stdio/clean-stdout": FUZZ.spec });
  expect(findingsOf(report)[0].steps).toEqual([{ tool: "extra", arguments: { value: 42 } }]);
});

test.each([
  [undefined, ["cancel", "decline", "error"]],
  ['extra={"name":"Ada"}', ["accept", "cancel", "decline", "error"]],
])("with the answer %s a form gets %j", async (answer, wanted) => {
  const actions = new Set();
  const run = async (_, { peer, request }) => {
    if (peer.clientCapabilities.elicitation)
      actions.add((await peer.request("elicitation/create", FORM, request)).result?.action ?? "error");
    return json({});
  };
  await fuzz(onlyTools({ run }), { answer });
  expect(actions).toEqual(new Set(wanted));
});

test("a flood that a large number causes ends only that call", async () => {
  const flood = (value, { peer }) => {
    for (let sent = 0; value === 2 ** 31 && sent < 2500; sent++) peer.notify("notifications/resources/list_changed");
  };
  const report = await fuzz(handles({ type: "integer" }, flood), { rule: "defects" });
  expect([report.diagnosis, failuresOf(report), report.run.fuzz.finished]).toEqual([undefined, {}, true]);
});

test("an exception on the user's own invalid arguments is no defect under --fuzz either", async () => {
  const plant = handles({ type: "integer", minimum: 0 }, (value) => (value < 0 ? refusal(UNDEFINED) : undefined));
  expect(failuresOf(await fuzz(plant, { call: 'extra={"value":-1}', rule: "defects" }))).toEqual({});
});

test("a secret among the arguments stays out of the calls and the steps, under any key", async () => {
  const secret = "sk-live-4f9a8c7e6d5b4a3f2e1d";
  const target = { call: `extra={"status":"${secret}"}`, spec: FUZZ.spec, rule: "defects" };
  const report = await judge(onlyTools({ run: () => refusal(UNDEFINED) }), target);
  maskReport(report, callSecrets(callsOf(target)));
  expect(findingsOf(report)[0].steps).toEqual([{ tool: "extra", arguments: report.calls[0].arguments }]);
  expect(JSON.stringify([report.calls, findingsOf(report)[0].steps])).not.toContain(secret);
});

test.each([
  [{ fuzz: true }, /--fuzz runs only the tools that you allow/],
  [{ call: "add", seed: 3 }, /--seed needs --fuzz/],
  [{ call: "add", fuzz: true, seed: Number.NaN }, /whole number/],
  [{ call: { tool: "add", expects: {} } }, /arguments and expect/],
])("the options %j are refused", (options, says) => {
  expect(() => callsOf(options)).toThrow(says);
});

test("a run that is out of time says so", async () => {
  expect((await fuzz([], { fuzzTime: 1 })).run.fuzz.finished).toBe(false);
});

describe("compare", () => {
  let ticket = 0;
  const sideWith = (result) => judge(extraTool({ run: result }), { call: "extra", spec: FUZZ.spec, rule: "defects" });
  const unsteady = () => ({ id: randomUUID(), at: new Date().toISOString().slice(0, 16), ticket: ticket++ });
  const note = (fields) => () => json({ ...unsteady(), ...fields });
  const before = sideWith(note({ title: "A private title", tags: [{ name: "a" }] }));

  test.each([
    ["only times and ids", note({ title: "A private title", tags: [{ name: "a" }] }), []],
    ["a value", note({ title: "Another", tags: [{ name: "a" }] }), [["review", "result.text.title"]]],
    ["a field gone", note({ title: "A private title", tags: [{}] }), [["breaking", "result.text.tags[].name"]]],
    ["an emptied list", note({ title: "A private title", tags: [] }), [["review", "result.text.tags[]"]]],
    ["JSON that became prose", () => textResult("A note"), [["breaking", "result.text"]]],
    ["a failure", () => refusal("No"), [["breaking", "call"]]],
  ])("of calls that differ in %s", async (_, result, wanted) => {
    const saved = JSON.stringify(await before);
    expect(saved).not.toContain("private");
    const { changes } = await compareReports(JSON.parse(saved), await sideWith(result));
    expect(changes.map(({ kind, path }) => [kind, path])).toEqual(wanted);
  });
});
