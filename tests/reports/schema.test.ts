import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { check } from "../../index.js";
import schema from "../../schemas/report.schema.json" with { type: "json" };
import { reference, scratchDirectory, script } from "../cli/run.js";
import { configure } from "../reference/index.js";
import { report, result } from "./made-up.js";

const validate = new Ajv({ strict: true }).compile(schema);
const errorsOf = (value) => (validate(JSON.parse(JSON.stringify(value))) ? [] : validate.errors);

test("real reports are valid: failing, accepted, stale and healthy", async () => {
  const untyped = configure(({ tools }) => void delete tools[0].inputSchema.type);
  const run = async (plants, options) =>
    check({ server: (await reference(...plants)).argv, spec: "2025-11-25", rule: ["tools"], ...options });
  const baseline = join(scratchDirectory(), "baseline.json");
  const reports = [
    await run([untyped]),
    await run([untyped], { baseline, updateBaseline: true }),
    await run([], { baseline }),
    await run([]),
  ];
  expect(reports.map(({ results }) => results.some(({ status }) => status === "fail"))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(reports[2].baseline.stale).not.toEqual([]);
  expect(reports.flatMap(errorsOf)).toEqual([]);
});

test("a report with a diagnosis is valid", async () => {
  const dead = await check({ server: script("console.error('no key'); process.exit(3)") });
  expect(dead.diagnosis.cause).toBe("exited");
  expect(errorsOf(dead)).toEqual([]);
});

test("new fields are allowed, and wrong values are not", () => {
  expect(errorsOf(report([result("a/b", "pass", { later: 1 })], { later: 1 }))).toEqual([]);
  expect(errorsOf(report([result("a/b", "maybe")]))).toMatchObject([{ instancePath: "/results/0/status" }]);
});
