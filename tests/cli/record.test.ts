import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli, scratchDirectory, script } from "./run.js";

const ECHO = script("process.stdin.pipe(process.stdout)");
const record = (file, program, options = {}) =>
  cli(["record", "--output", file, "--", ...program], { stripFinalNewline: false, ...options });
const newTrace = () => join(scratchDirectory(), "trace.jsonl");
const recordsIn = (file) =>
  readFileSync(file, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const bytesFrom = (file, side) =>
  Buffer.concat(
    recordsIn(file)
      .filter(({ from }) => from === side)
      .map(({ text, base64 = "" }) => (text ? Buffer.from(text) : Buffer.from(base64, "base64"))),
  );

test("passes on and keeps every byte, UTF-8 or not", async () => {
  const file = newTrace();
  const input = Buffer.concat([Buffer.from("\uFEFFé\r\n"), Buffer.of(0xff, 0, 10), Buffer.from("€".repeat(500_000))]);
  const { stdout, exitCode } = await record(file, ECHO, { input, encoding: "buffer" });
  expect(exitCode).toBe(0);
  for (const bytes of [stdout, bytesFrom(file, "client"), bytesFrom(file, "server")])
    expect(input.equals(bytes)).toBe(true);
});

test("passes on stderr and the exit status, and keeps no argument or variable", async () => {
  const file = newTrace();
  const program = [...script("console.error('oops'); process.exitCode = 7"), "hunter2-argument"];
  const result = await record(file, program, { env: { PLAIN: "hunter2-variable" } });
  expect(result).toMatchObject({ exitCode: 7, stdout: "", stderr: "oops\n" });
  expect(readFileSync(file, "utf8")).not.toContain("hunter2");
  expect(recordsIn(file)[0]).toMatchObject({ formatVersion: 1, time: expect.stringMatching(/^\d{4}-.*Z$/) });
});

test("loses nothing when two launches share the file", async () => {
  const file = newTrace();
  await Promise.all(["a\n", "b\n"].map((input) => record(file, ECHO, { input })));
  const replies = recordsIn(file).filter(({ from, text }) => from === "server" && text);
  expect(new Set(replies.map(({ text }) => text))).toEqual(new Set(["a\n", "b\n"]));
  expect(replies[0].launch).not.toBe(replies[1].launch);
});

test("keeps the connection when the trace cannot be written", async () => {
  const result = await record(join(newTrace(), "missing", "trace.jsonl"), ECHO, { input: "hello\n" });
  expect(result).toMatchObject({ exitCode: 0, stdout: "hello\n" });
  expect(result.stderr).toContain("unrecorded");
});

describe.skipIf(process.platform === "win32")("on POSIX", () => {
  test("makes an existing file private", async () => {
    const file = newTrace();
    writeFileSync(file, "", { mode: 0o644 });
    await record(file, ECHO, { input: "" });
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  test("passes on a signal, and dies of it as the server did", async () => {
    const file = newTrace();
    const running = record(file, script("console.log('up'); setInterval(() => {}, 1000)"));
    await once(running.stdout, "data");
    running.kill("SIGHUP");
    expect((await running).signal).toBe("SIGHUP");
    expect(recordsIn(file).at(-1).exit).toEqual({ code: null, signal: "SIGHUP" });
  });

  test("has written all that the host saw when it is killed", async () => {
    const file = newTrace();
    const running = record(file, ECHO);
    running.stdin.write("hello\n");
    await once(running.stdout, "data");
    running.kill("SIGKILL");
    await running;
    expect(bytesFrom(file, "server").toString()).toBe("hello\n");
  });

  test("gives a shell's status for a missing program", async () => {
    const result = await record(newTrace(), ["no-such-program-here"]);
    expect(result).toMatchObject({ exitCode: 127, stderr: expect.stringContaining("no-such-program-here") });
  });
});
