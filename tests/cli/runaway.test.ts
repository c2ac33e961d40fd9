import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { vacantUrl } from "../support/http.js";
import { expectGone } from "../support/processes.js";
import { cli, ROOT, scratchDirectory } from "./run.js";

const SERVER = join(ROOT, "tests/support/runaway-server.mjs");

/** Checks one kind of server in a small heap, and makes sure that none of its processes is left. */
async function checkRunaway(transport, kind, { flags = ["--spec", "2025-06-18"], heap = 512, test } = {}) {
  const log = join(scratchDirectory(test), "pids");
  const url = transport === "http" ? await vacantUrl() : undefined;
  // The server is too simple for the transport's own rules.
  const overHttp = url ? ["--url", url, "--skip", "http,streams"] : [];
  const command = [process.execPath, SERVER, kind, log, ...(url ? [new URL(url).port] : [])];
  const { stdout, exitCode } = await cli([...overHttp, ...flags, "--format", "json", "--", ...command], {
    env: { NODE_OPTIONS: `--max-old-space-size=${heap}` },
  });
  await expectGone(readFileSync(log, "utf8").trim().split(" "));
  const { diagnosis, results, server } = JSON.parse(stdout);
  const failed = results.filter(({ status }) => status === "fail");
  return {
    exitCode,
    diagnosis,
    server,
    failures: Object.fromEntries(failed.map(({ rule, message }) => [rule, message])),
  };
}

describe.skipIf(process.platform === "win32")("a runaway server", () => {
  const onBoth = (kind, says) => ["stdio", "http"].map((transport) => [kind, transport, says]);
  it.each([
    ...onBoth("flood", /200,000 messages or lines/),
    ...onBoth("heavy-flood", /128 MB that answers no request/),
    ...onBoth("request-flood", /10,000 requests/),
    ...onBoth("endless-line", /32 MB without ending the message/),
    ...onBoth("nesting", /500 levels/),
    ...onBoth("width", /200,000 entries/),
    ["many-values", "stdio", /3,000,000 values/],
    ["early-flood", "stdio", /128 MB that answers no request/],
    ["batch-flood", "stdio", /200,000 messages or lines/],
    ["blank-lines", "stdio", /200,000 messages or lines/],
    ["blank-lines", "http", /32 MB without ending the message/],
    ["comment-flood", "http", /200,000 messages or lines/],
  ])("%s on %s stops the run with a diagnosis", async (kind, transport, says) => {
    const { exitCode, diagnosis } = await checkRunaway(transport, kind, {
      flags: ["--spec", "2025-06-18", "--timeout", "60s"],
    });
    expect(diagnosis).toMatchObject({ cause: "limit", message: expect.stringMatching(says) });
    expect(exitCode).not.toBe(0);
  });

  it.each([
    ["endless-pages", /after 2000 pages/],
    ["endless-full-pages", /after 50 pages with 50000 items/],
    ["endless-heavy-pages", /after 32 pages/],
  ])("%s is one finding", async (kind, says) => {
    const { diagnosis, failures } = await checkRunaway("stdio", kind, {
      flags: ["--spec", "2025-06-18", "--skip", "pagination/invalid-cursor"],
    });
    expect(diagnosis?.cause).toBe("incomplete");
    expect(failures).toEqual({ "pagination/ends": expect.stringMatching(says) });
  });

  // These three mostly wait.
  it.concurrent.for([
    ["stops-reading", "stdio"],
    ["drip", "http"],
  ])("%s on %s is one finding", async ([kind, transport], test) => {
    const { exitCode, failures } = await checkRunaway(transport, kind, {
      flags: ["--spec", "2025-06-18", "--timeout", "1s"],
      test,
    });
    expect(failures).toEqual({
      "jsonrpc/request-answered": expect.stringMatching(/no reply within \d s on tools\/list/),
    });
    expect(exitCode).toBe(1);
  });

  it.concurrent("with slow endless pages is stopped by --run-timeout", async (test) => {
    const { exitCode, diagnosis } = await checkRunaway("stdio", "endless-slow-pages", {
      flags: ["--spec", "2025-06-18", "--run-timeout", "4s"],
      test,
    });
    expect(diagnosis).toMatchObject({ cause: "limit", message: expect.stringMatching(/still going after 4 s/) });
    expect(exitCode).toBe(2);
  });

  it("that fills the heap within every other limit gets a diagnosis, not a crash", async () => {
    const { exitCode, diagnosis } = await checkRunaway("stdio", "endless-heavy-pages", { flags: [], heap: 160 });
    expect(diagnosis).toMatchObject({ cause: "limit", message: expect.stringMatching(/heap that Node allows/) });
    expect(exitCode).toBe(2);
  });
});

describe.skipIf(process.platform === "win32")("a server that is only large passes", () => {
  // What a run holds on to adds up over its revisions, which the large resources show.
  it.each([
    ["many-tools", "stdio", 10_000, "latest"],
    ["large-resources", "stdio", 0, "all"],
    ["large-resources", "http", 0, "2025-06-18,2025-11-25"],
    ["stderr-flood", "stdio", 0, "latest"],
  ])("%s on %s", async (kind, transport, tools, spec) => {
    const flags = ["--spec", spec, "--timeout", "60s"];
    const { exitCode, diagnosis, server } = await checkRunaway(transport, kind, { flags });
    expect(diagnosis).toBeUndefined();
    expect(server.tools).toHaveLength(tools);
    expect(exitCode).toBe(0);
  });
});
