import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { BRIEFLY, smallServer, UNTYPED_TOOL } from "../support/small-server.js";
import { cli, folderWith } from "./run.js";

test("--watch says what each edit broke or fixed, outlives a broken one, and is not set off by the run's own files", async () => {
  const keepsState = 'require("fs").appendFileSync("state.json", "x");';
  const config = { server: "node server.js", format: "json=report.json", ...BRIEFLY };
  const cwd = folderWith({ "server.js": keepsState + smallServer(), "mcp-conformance.json": config });
  const running = cli(["--watch"], { cwd });
  onTestFinished(() => void running.kill());
  let output = "";
  running.stdout.on("data", (chunk) => (output += chunk));
  let seen = 0;
  const nextRun = async () => {
    await vi.waitFor(() => expect(output.split("Watching for changes").length).toBeGreaterThan(seen + 1), 60_000);
    return output.split("Watching for changes")[seen++];
  };
  const edit = (file, text) => (writeFileSync(join(cwd, file), text), nextRun());

  await nextRun();
  expect(await edit("server.js", keepsState + smallServer(UNTYPED_TOOL))).toMatch(
    /server\.js changed[^]*New since the last run\n.*tools\/list-shape/,
  );
  expect(await edit("server.js", "syntax error")).not.toContain("Fixed");
  expect(await edit("server.js", keepsState + smallServer())).toMatch(
    /server\.js changed[^]*Fixed since the last run\n.*tools\/list-shape/,
  );
  appendFileSync(join(cwd, "mcp-conformance.json"), "}");
  expect(await nextRun()).toContain("mcp-conformance.json changed");
  running.kill("SIGINT");
  expect(await running).toMatchObject({ exitCode: 130, stderr: expect.stringContaining("not valid JSON") });
});
