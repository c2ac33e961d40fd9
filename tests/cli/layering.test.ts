import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { ROOT, scratchDirectory } from "./run.js";

test.each([
  ["harness/a.ts", "../reports/report.js", true],
  ["suites/topic/a.ts", "../../harness/rule.js", true],
  ["reports/terminal/a.ts", "../../schemas/revisions.js", true],
  ["schemas/a.ts", "../harness/rule.js", false],
  ["harness/stdio/a.ts", "../../suites/index.js", false],
  ["harness/a.ts", "../reports/gate.js", false],
  ["suites/topic/a.ts", "../../reports/terminal/index.js", false],
  ["reports/a.ts", "../schemas/protocol.js", false],
  ["reports/a.ts", "../harness/run.js", false],
  ["library/a.ts", "../cli/streams.js", false],
  ["harness/a.ts", "@modelcontextprotocol/sdk/types.js", false],
])("the linter lets %s import %s: %s", async (file, specifier, allowed) => {
  const cwd = scratchDirectory();
  copyFileSync(join(ROOT, ".oxlintrc.json"), join(cwd, ".oxlintrc.json"));
  mkdirSync(join(cwd, dirname(file)), { recursive: true });
  writeFileSync(join(cwd, file), `import { a } from "${specifier}";\nexport const b = a;\n`);
  const { exitCode, stdout } = await execa(join(ROOT, "node_modules/.bin/oxlint"), { cwd, reject: false });
  expect(exitCode).toBe(allowed ? 0 : 1);
  expect(stdout.includes("no-restricted-imports")).toBe(!allowed);
});
