import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { ROOT, scratchDirectory } from "./run.js";

function lint(files) {
  const cwd = scratchDirectory();
  copyFileSync(join(ROOT, ".oxlintrc.json"), join(cwd, ".oxlintrc.json"));
  symlinkSync(join(ROOT, "scripts"), join(cwd, "scripts"), "junction");
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(join(cwd, dirname(file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  }
  return execa(join(ROOT, "node_modules/.bin/oxlint"), Object.keys(files), { cwd, reject: false });
}

test.each([
  ["harness/a.ts", "../reports/report.js", true],
  ["suites/topic/a.ts", "../../harness/api.js", true],
  ["harness/run/a.ts", "../client/client.js", true],
  ["suites/topic/a.ts", "../../harness/rules/rule.js", false],
  ["harness/client/a.ts", "../run/check.js", false],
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
  const { exitCode, stdout } = await lint({ [file]: `import { a } from "${specifier}";\nexport const b = a;\n` });
  expect(exitCode).toBe(allowed ? 0 : 1);
  expect(stdout.includes("no-restricted-imports")).toBe(!allowed);
});

test("the linter finds a cycle of type imports", async () => {
  const { stdout } = await lint({
    "reports/a.ts": 'import type { B } from "./b.js";\nexport type A = B[];\n',
    "reports/b.ts": 'import type { A } from "./a.js";\nexport type B = { a: A };\n',
  });
  expect(stdout).toContain("no-cycle");
});

test("the linter finds a rule's id in the harness", async () => {
  const { stdout } = await lint({ "harness/run/a.ts": 'export const a = "see lifecycle/ping";\n' });
  expect(stdout).toContain("no-rule-id");
});
