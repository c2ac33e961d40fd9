import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { speaks } from "../reference/index.js";
import { cli, reference, scratchDirectory } from "./run.js";

test("the host rules run only when asked for", async () => {
  // The reference server pages its tools, which is legal.
  const { argv } = await reference(speaks("2025-11-25"));
  const run = async (...flags) => {
    const { exitCode, stdout } = await cli([...flags, "--fail-on", "compat", "--format", "json", "--", ...argv]);
    const { results } = JSON.parse(stdout);
    const ran = (topic) => results.some(({ rule }) => rule.startsWith(`${topic}/`));
    const failed = results.filter(({ status }) => status === "fail").map(({ rule }) => rule);
    return { exitCode, hosts: ran("hosts"), tools: ran("tools"), failed };
  };
  const failed = ["hosts/single-page"];
  expect(await run()).toEqual({ exitCode: 0, hosts: false, tools: true, failed: [] });
  expect(await run("--hosts")).toEqual({ exitCode: 1, hosts: true, tools: true, failed });
  expect(await run("--hosts", "codex,opencode")).toEqual({ exitCode: 0, hosts: true, tools: true, failed: [] });
  expect(await run("--rule", "hosts")).toEqual({ exitCode: 1, hosts: true, tools: false, failed });
});

test("every format that people read gives the verdict, and a recording gets one too", async () => {
  const { argv } = await reference(speaks("2025-11-25"));
  for (const format of ["terminal", "markdown", "html"]) {
    const { stdout } = await cli(["--rule", "lifecycle/ping", "--spec", "latest", "--format", format, "--", ...argv]);
    expect(stdout).toContain("Gemini CLI loses 3 of 5 tools: it reads only the first page");
  }
  const trace = fileURLToPath(new URL("../fixtures/v1/trace.jsonl", import.meta.url));
  const { hosts, results } = JSON.parse((await cli(["--trace", trace, "--hosts", "--format", "json"])).stdout);
  expect(hosts.map(({ connects }) => connects)).toEqual([true, true, true, true, true]);
  expect(results.find(({ rule }) => rule === "hosts/name-length").status).toBe("pass");
});

test("an unknown host is refused", async () => {
  const { exitCode, stderr } = await cli(["--hosts", "gemini", "--", "true"]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("gemini-cli")]);
});

test("a baseline that names a retired rule still opens", async () => {
  const baseline = join(scratchDirectory(), "baseline.json");
  const failures = [{ rule: "hosts/root-properties", subject: 'tool "echo"', revisions: ["2025-11-25"] }];
  writeFileSync(baseline, JSON.stringify({ formatVersion: 1, failures }));
  const { argv } = await reference(speaks("2025-11-25"));
  expect((await cli(["--rule", "hosts", "--baseline", baseline, "--", ...argv])).exitCode).toBe(0);
});

test("rules and explain mark them as opt-in", async () => {
  const { stdout } = await cli(["rules"]);
  expect(stdout).toMatch(/hosts\/single-page.*opt-in/);
  expect(stdout).not.toMatch(/tools\/list-shape.*opt-in/);
  expect((await cli(["explain", "hosts/single-page"])).stdout).toContain("Opt-in");
});
