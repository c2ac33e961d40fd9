import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { check, compare } from "../index.js";
import { readConfig } from "../library/config.js";
import { readReport } from "../library/saved-report.js";
import { ROOT } from "./cli/run.js";

/** The reports and the trace there were written by 0.1.0, which also took the config. They must never be edited. */
const stored = (name) => join(ROOT, "tests/fixtures/v1", name);
const WHOLE = stored("report.json");
const summary = ({ changes }) => changes.map(({ kind, subject, path }) => `${kind} ${subject} ${path}`.trim());

describe("a file of version 1 opens whole:", () => {
  it("a report", async () => {
    expect(await readReport(WHOLE)).toEqual(JSON.parse(readFileSync(WHOLE, "utf8")));
    expect(await compare(WHOLE, WHOLE)).toMatchObject({ changes: [], regressions: [], fixes: [], bump: "none" });
  });

  it("a config", async () => {
    expect(await readConfig(stored("config.json"))).toMatchObject({
      server: "node server.js",
      env: { MODE: "test" },
      cwd: stored("build"),
      spec: "latest",
      rule: ["tools", "pagination"],
      skip: ["pagination/invalid-cursor"],
      hosts: true,
      read: false,
      call: ['echo={"text":"a"}'],
      answer: ['echo={"confirm":true}'],
      callReadOnly: true,
      baseline: stored("mcp-baseline.json"),
      failOn: "should",
      format: [`junit=${stored("junit.xml")}`],
      timeout: "5s",
      startupTimeout: "20s",
      runTimeout: "2m",
      jobs: 2,
    });
  });

  it("a trace", async () => {
    const report = await check({ trace: stored("trace.jsonl") });
    expect(report).toMatchObject({
      judged: ["2025-11-25"],
      client: { name: "host", faults: [] },
      server: { name: "notes", tools: [{ name: "echo" }], prompts: [{ name: "greet" }], observations: [] },
    });
    expect(report.diagnosis).toBeUndefined();
    expect(report.results).toContainEqual(expect.objectContaining({ rule: "tools/list-shape", status: "pass" }));
  });
});

describe("in a report of version 1, a list", () => {
  it.each([
    ["list-error", "tools/list .*-32603"],
    ["list-429", "tools/list .*HTTP 429"],
    ["list-endless", "tools/list .*still gave a nextCursor"],
    ["second-page-error", "tools/list .*own nextCursor got error"],
    ["templates-error", "resources/templates/list .*-32603"],
  ])("that was not read whole is refused on either side: %s", async (name, why) => {
    const broken = stored(`report-${name}.json`);
    await expect(compare(broken, WHOLE)).rejects.toThrow(new RegExp(`^The old side: Its ${why}`));
    await expect(compare(WHOLE, broken)).rejects.toThrow(new RegExp(`^The new side: Its ${why}`));
  });

  it.each([
    ["list-empty", 'tool "echo"'],
    ["templates-unserved", 'template "note://{id}"'],
  ])("that is known to offer nothing is compared: %s", async (name, subject) => {
    const empty = stored(`report-${name}.json`);
    expect(summary(await compare(empty, WHOLE))).toEqual([`safe ${subject}`]);
    expect(summary(await compare(WHOLE, empty))).toEqual([`breaking ${subject}`]);
  });

  it("that may be empty or unread makes nothing safe, and nothing removed", async () => {
    const doubtful = stored("report-one-rule.json");
    expect(summary(await compare(doubtful, WHOLE))).toEqual(["review protocol tools/list"]);
    await expect(compare(WHOLE, doubtful)).rejects.toThrow(/^The new side: .* tools\/list was read/);
  });
});
