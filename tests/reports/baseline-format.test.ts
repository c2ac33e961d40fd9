import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BaselineFile } from "../../library/baseline-file.js";
import { baselineIn, baselineText } from "../../library/baseline-format.js";
import { JsonFile } from "../../library/json-file.js";
import RULE_ORDER from "../../library/rule-order.json" with { type: "json" };
import { scratchDirectory } from "../cli/run.js";
import { A, B, D, failure, finding, report, result } from "./made-up.js";

const RELEASED = new URL("../fixtures/v1/baseline-broad-subjects.json", import.meta.url);
const RULE = "pagination/invalid-cursor";

function baseline(content) {
  const path = join(scratchDirectory(), "baseline.json");
  if (content) writeFileSync(path, JSON.stringify(content));
  const settle = async (transport, subjects, update = false) => {
    const findings = subjects.map((subject) => finding(subject, `${subject} is wrong.`));
    const results = [findings.length > 0 ? failure(RULE, { findings }) : result(RULE, "pass")];
    const file = await BaselineFile.open(path, update);
    return file.settle({ report: report(results, { server: { transport } }) }, String);
  };
  return { path, settle, read: () => JSON.parse(readFileSync(path, "utf8")) };
}

test("one cause is one entry, over subjects and transports, and each transport is judged apart", async () => {
  const { path, settle, read } = baseline();
  await settle("stdio", ["a", "b"], true);
  expect((await settle("streamable-http", ["a"])).results[0].baseline).toBeUndefined();
  await settle("streamable-http", ["a", "b"], true);
  expect(read().failures).toMatchObject([{ rule: RULE, subject: ["a", "b"], transport: ["http", "stdio"] }]);
  expect(readFileSync(path, "utf8").split("\n").length).toBeLessThan(20);

  expect((await settle("streamable-http", ["a"])).baseline.stale).toMatchObject([{ subject: "b", transport: "http" }]);
  await settle("streamable-http", [], true);
  expect(await settle("stdio", ["a", "b"])).toMatchObject({
    results: [{ baseline: "accepted" }],
    baseline: { stale: [] },
  });
});

test("a released entry holds for both transports, also after an update", async () => {
  const { settle, read } = baseline({ formatVersion: 1, failures: [{ rule: RULE, subject: "a", revisions: [D] }] });
  await settle("stdio", ["a"], true);
  expect(read().formatVersion).toBe(2);
  expect((await settle("http+sse", ["a"])).results[0].baseline).toBe("accepted");
});

test("the rules of 0.1.0 stay first in the list that baselines count into", () => {
  const { revisions, rules } = JSON.parse(readFileSync(RELEASED, "utf8")).ruleSet;
  expect(RULE_ORDER.slice(0, revisions.length + rules.length)).toEqual([...revisions, ...rules]);
});

test("a rule past the count only warns", async () => {
  const marks = [];
  for (const knownRules of [RULE_ORDER.indexOf(RULE), RULE_ORDER.indexOf(RULE) + 1])
    marks.push(
      (await baseline({ formatVersion: 2, failures: [], knownRules }).settle("stdio", ["a"])).results[0].baseline,
    );
  expect(marks).toEqual(["new-rule", undefined]);
});

test("written again in format 2, any released baseline accepts and warns of just what it did", async () => {
  const { path } = baseline();
  const open = async (text) => (writeFileSync(path, text), baselineIn(await JsonFile.read("baseline", path)));
  const meaning = ({ failures, newer }) => [
    new Set(newer),
    new Set(
      failures.flatMap(({ server, rule, subject, revisions, transport, needs, reason }) =>
        revisions.map((revision) => JSON.stringify([server, rule, subject ?? "", revision, transport, needs, reason])),
      ),
    ),
  ];
  const entry = fc.record(
    {
      server: fc.constantFrom("one", "two"),
      rule: fc.constantFrom("a/b", "c/d"),
      subject: fc.constantFrom("", "x", "y", "x (z)"),
      revisions: fc.subarray([A, B], { minLength: 1 }),
      needs: fc.constant("read"),
      reason: fc.constantFrom("", "why"),
    },
    { requiredKeys: ["rule", "revisions"] },
  );
  const ruleSet = fc.record({ revisions: fc.subarray([A, B]), rules: fc.subarray(RULE_ORDER.slice(5, 9)) });
  const released = fc.record(
    {
      failures: fc.uniqueArray(entry, {
        maxLength: 20,
        size: "max",
        selector: ({ server, rule, subject = "" }) => [server, rule, subject].join(),
      }),
      ruleSet,
    },
    { requiredKeys: ["failures"] },
  );
  await fc.assert(
    fc.asyncProperty(released, async (content) => {
      const old = await open(JSON.stringify({ formatVersion: 1, ...content }));
      expect(meaning(await open(baselineText(old)))).toEqual(meaning(old));
    }),
    { seed: 1, numRuns: 60 },
  );
});
