import { expect, test } from "vitest";
import { speaks } from "../reference/index.js";
import { cli, reference } from "./run.js";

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
  expect(await run("--rule", "hosts")).toEqual({ exitCode: 1, hosts: true, tools: false, failed });
});

test("rules and explain mark them as opt-in", async () => {
  const { stdout } = await cli(["rules"]);
  expect(stdout).toMatch(/hosts\/single-page.*opt-in/);
  expect(stdout).not.toMatch(/tools\/list-shape.*opt-in/);
  expect((await cli(["explain", "hosts/single-page"])).stdout).toContain("Opt-in");
});
