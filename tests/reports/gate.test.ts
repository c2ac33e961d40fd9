import { expect, test } from "vitest";
import { EXIT, FAIL_ON, gate } from "../../reports/gate.js";
import { REVISION_SPOKEN } from "../../reports/report.js";
import { DIAGNOSIS, failure, report, result } from "./made-up.js";

const pass = result("ping/answers", "pass");
const skip = result("tools/names", "skip");
const blocked = result("tools/list", "blocked");

test.each([
  ["only passes", [pass, skip], undefined, [0, 0, 0, 0]],
  ["a MUST failure", [pass, failure("a/b")], undefined, [1, 1, 1, 0]],
  ["a DEFECT", [pass, failure("a/b", { level: "DEFECT" })], undefined, [1, 1, 1, 0]],
  ["a SHOULD failure", [failure("a/b", { level: "SHOULD" })], undefined, [0, 1, 1, 0]],
  ["a COMPAT failure", [failure("a/b", { level: "COMPAT" })], undefined, [0, 0, 1, 0]],
  ["a named revision not spoken", [failure(REVISION_SPOKEN, { level: "COMPAT" })], DIAGNOSIS, [1, 1, 1, 1]],
  ["a diagnosis after passes", [pass], DIAGNOSIS, [2, 2, 2, 2]],
  ["a diagnosis after a failure", [failure("a/b")], DIAGNOSIS, [1, 1, 1, 2]],
  ["no results", [], undefined, [2, 2, 2, 2]],
  ["only skips and blocks", [skip, blocked], undefined, [2, 2, 2, 2]],
  ["only the rule that always runs", [result(REVISION_SPOKEN, "pass"), skip], undefined, [2, 2, 2, 2]],
])("%s, under must, should, compat and never", (_, results, diagnosis, codes) => {
  expect(FAIL_ON.map((level) => EXIT[gate(report(results, { diagnosis }), level).outcome])).toEqual(codes);
});
