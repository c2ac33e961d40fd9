import { describe, expect, test } from "vitest";
import { check } from "../../library/check.js";
import { milliseconds } from "../../library/duration.js";
import { commandOf, rejectUnknownOptions, settingsOf } from "../../library/options.js";
import { selectRules } from "../../library/selection.js";
import { UsageError } from "../../library/usage.js";

const refusal = (text) => expect.objectContaining({ name: UsageError.name, message: expect.stringContaining(text) });

describe("durations", () => {
  test.each([
    ["10s", 10_000],
    ["500ms", 500],
    ["2m", 120_000],
    [" 1.5 S ", 1500],
    [250, 250],
  ])("%j is %d ms", (given, ms) => expect(milliseconds("--timeout", given)).toBe(ms));

  test.each([
    ["10", "write 10s or 10ms"],
    ["soon", "such as 500ms"],
    ["-1s", "such as 500ms"],
    ["0s", "between"],
    [2 ** 31, "between"],
    [NaN, "between"],
  ])("%j is refused", (given, hint) => expect(() => milliseconds("--timeout", given)).toThrow(refusal(hint)));
});

describe("selection", () => {
  const rules = ["tools/list", "tools/names", "prompts/list", "resources/not-found"].map((id) => ({ id }));

  test.each([
    [{}, ["tools/list", "tools/names", "prompts/list", "resources/not-found"]],
    [{ rule: "tools" }, ["tools/list", "tools/names"]],
    [{ rule: "*/list" }, ["tools/list", "prompts/list"]],
    [{ rule: ["prompts/, Tools/Names,", "res*"] }, ["tools/names", "prompts/list", "resources/not-found"]],
    [{ rule: "tools/*", skip: "*list" }, ["tools/names"]],
  ])("%j", (selection, ids) => expect(selectRules(rules, selection).map(({ id }) => id)).toEqual(ids));

  test.each([
    [{ rule: "tools/nmaes" }, 'mean "tools/names"'],
    [{ rule: "tools,promts" }, 'mean "prompts"'],
    [{ skip: "tols/*" }, 'mean "tools/*"'],
    [{ skip: "not-found" }, 'mean "resources/not-found"'],
    [{ rule: "tools/(.+" }, "matches no rule"],
    [{ rule: "" }, "--rule is empty"],
    [{ rule: "tools", skip: "tools" }, "leaves no rule"],
  ])("%j is refused", (selection, hint) => expect(() => selectRules(rules, selection)).toThrow(refusal(hint)));
});

describe("options", () => {
  test.each([
    [undefined, "all"],
    ["Latest", "latest"],
    [
      ["2025-11-25, 2024-11-05", "2025-11-25"],
      ["2024-11-05", "2025-11-25"],
    ],
  ])("spec %j", (spec, expected) => expect(settingsOf({ spec }).spec).toEqual(expected));

  test.each([
    [{}, 600_000],
    [{ timeout: "1s" }, 600_000],
    [{ timeout: "30s" }, 1_800_000],
    [{ startupTimeout: "2m" }, 1_200_000],
    [{ timeout: "1000m" }, 86_400_000],
    [{ timeout: "30s", runTimeout: "1m" }, 60_000],
  ])("with %j the run may take %i ms", (options, expected) => expect(settingsOf(options).runTimeoutMs).toBe(expected));

  test("each reaches the run's settings", () => {
    const settings = settingsOf({ timeout: "1s", startupTimeout: "2s", jobs: 3, read: false });
    expect(settings).toMatchObject({ timeoutMs: 1000, startupTimeoutMs: 2000, jobs: 3, read: false });
  });

  test.each([
    [{ spec: "2025-06-81" }, 'mean "2025-06-18"'],
    [{ spec: "latest,2025-06-18" }, "cannot be combined"],
    [{ jobs: 0 }, "--jobs"],
    [{ jobs: 1.5 }, "--jobs"],
    [{ read: "false" }, "true or false"],
    [{ server: "  " }, "empty"],
    [{ server: [] }, "empty"],

    [{ server: "http://localhost/mcp" }, "not a URL"],
    [{ cwd: "no/such/directory" }, "does not exist"],
    [{ cwd: "package.json" }, "not a directory"],
    [{ env: ["A=b"] }, "takes an object"],
    [{ env: { "": "b" } }, "name is empty"],
    [{ env: { PORT: 80 } }, "must be a string"],
    [{ startuptimeout: "1s" }, 'mean "startupTimeout"'],
  ])("%j is refused", (overrides, hint) => {
    const options = { server: "node server.js", ...overrides };
    expect(() => [rejectUnknownOptions, commandOf, settingsOf].map((read) => read(options))).toThrow(refusal(hint));
  });
});

test("refuses options that name no server", async () => {
  await expect(check({})).rejects.toThrow("Name the server");
});
