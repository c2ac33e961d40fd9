import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { readBaseline } from "../interop/baselines.js";
import { differences, readMatrix, runOf } from "../interop/matrix.js";
import { SDKS } from "../interop/sdks.js";
import { RULES } from "../suites/index.js";

const { sdks } = readMatrix();

test("the matrix has every SDK on both transports", () => {
  expect(sdks.map(({ id, runs }) => [id, runs.map(({ transport }) => transport)])).toEqual(
    SDKS.map(({ id }) => [id, ["stdio", "streamable-http"]]),
  );
});

describe.each(sdks.flatMap(({ id, runs }) => runs.map((run) => ({ id, ...run }))))("$id on $transport", (run) => {
  test("the matrix agrees with the baseline", () => {
    const lines = (failures) =>
      failures
        .flatMap(({ rule, subject = "", revisions, reason }) =>
          revisions.map((revision) => [rule, subject, revision, reason].join(" | ")),
        )
        .sort();
    expect(lines(run.failures)).toEqual(lines(readBaseline(run, run.transport).failures));
  });

  test("each failure names a rule that exists and has a reason", () => {
    expect(run.failures.filter(({ rule }) => !RULES.some(({ id }) => id === rule))).toEqual([]);
    expect(run.failures.filter(({ reason }) => !reason.trim())).toEqual([]);
  });
});

test("a rule whose level changes between revisions has an entry for each level", () => {
  const failed = (revision, level) => ({ rule: "a/b", revision, level, findings: [{ subject: "", reason: "Why" }] });
  const results = [failed("2025-06-18", "SHOULD"), failed("2025-11-25", "SHOULD"), failed("2026-07-28", "MUST")];
  expect(runOf("stdio", { server: { revisions: [] }, results }).failures).toEqual([
    { rule: "a/b", level: "MUST", revisions: ["2026-07-28"], reason: "Why" },
    { rule: "a/b", level: "SHOULD", revisions: ["2025-06-18", "2025-11-25"], reason: "Why" },
  ]);
});

test("a measurement that differs from the matrix is reported", () => {
  const [stored] = sdks;
  const changed = structuredClone(stored);
  expect(differences(stored, changed)).toEqual([]);
  changed.runs[0].revisions = ["2026-07-28"];
  expect(differences(stored, changed)).toEqual([
    expect.stringMatching(/^Only in matrix.json: stdio speaks 2024/),
    "Not in matrix.json: stdio speaks 2026-07-28",
  ]);
});

describe("the runner", () => {
  const runner = (...args) =>
    execa(process.execPath, ["--import=tsx", "interop/run.ts", ...args], { env: { PATH: "/nowhere" }, reject: false });

  test("names each missing toolchain and what to install", async () => {
    const { exitCode, stderr } = await runner("rust", "java");
    expect(stderr).toContain('rust: A toolchain is missing: "cargo --version" does not run. Install Rust');
    expect(stderr).toContain('java: A toolchain is missing: "mvn --version" does not run. Install Maven');
    expect(exitCode).toBe(1);
  });

  test("refuses an unknown id", async () => {
    const { exitCode, stderr } = await runner("cobol");
    expect(stderr).toContain('There is no SDK "cobol". The ids are typescript-1, ');
    expect(exitCode).toBe(1);
  });
});
