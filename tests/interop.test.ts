import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { differences, readMatrix, runOf } from "../interop/matrix.js";
import { NOTES } from "../interop/notes.js";
import { SDKS } from "../interop/sdks.js";
import { RULES } from "../suites/index.js";

const { sdks } = readMatrix();

test("the matrix has every SDK on both transports", () => {
  expect(sdks.map(({ id, runs }) => [id, runs.map(({ transport }) => transport)])).toEqual(
    SDKS.map(({ id }) => [id, ["stdio", "streamable-http"]]),
  );
});

test("the notes are about rules and releases that exist, and each fits one line of the report", () => {
  for (const [rule, notes] of Object.entries(NOTES)) {
    expect(RULES.map(({ id }) => id)).toContain(rule);
    expect(SDKS.map(({ id }) => id)).toEqual(expect.arrayContaining(notes.flatMap((note) => note.sdks)));
    for (const { reason } of notes) expect(`! SHOULD ${rule}  ${reason}`).toMatch(/^.{1,100}$/);
  }
});

test("a rule whose level changes between revisions has an entry for each level", () => {
  const failed = (revision, level) => ({
    rule: "a/b",
    revision,
    level,
    findings: [{ subject: "s", message: "Why", evidence: [] }],
  });
  const results = [failed("2025-06-18", "SHOULD"), failed("2025-11-25", "SHOULD"), failed("2026-07-28", "MUST")];
  expect(runOf("go", "stdio", { server: { revisions: [] }, results }).failures).toEqual([
    { rule: "a/b", level: "MUST", revisions: ["2026-07-28"], subject: "s", reason: "Why", unread: true },
    {
      rule: "a/b",
      level: "SHOULD",
      revisions: ["2025-06-18", "2025-11-25"],
      subject: "s",
      reason: "Why",
      unread: true,
    },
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
    expect(stderr).toContain('There is no SDK "cobol". The ids are typescript-1.17, ');
    expect(exitCode).toBe(1);
  });
});
