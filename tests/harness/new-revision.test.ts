import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execaNode } from "execa";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { NEWEST_MODERN } from "../../schemas/revisions.js";
import { ROOT, scratchDirectory } from "../cli/run.js";

const MADE_UP = "2099-01-01";

const PROGRAM = `
  import { editResult, speaks } from "./tests/reference/index.js";
  import { failuresOf, judge } from "./tests/support/judge.js";
  const forgetsHints = editResult("tools/list", (result, { params }) => {
    if (JSON.stringify(params ?? {}).includes("${MADE_UP}")) delete result.ttlMs;
  });
  const summary = (report) => ({ judged: report.judged, failures: failuresOf(report), cause: report.diagnosis?.cause });
  const both = speaks("${NEWEST_MODERN}", "${MADE_UP}");
  const patient = { timeoutMs: 10_000, startupTimeoutMs: 30_000 };
  console.log(JSON.stringify([
    await judge([both, forgetsHints], patient),
    await judge(both, { ...patient, transport: "streamable-http" }),
    await judge(speaks("${NEWEST_MODERN}"), patient),
    await judge(both, { ...patient, spec: "latest" }),
  ].map(summary)));
`;

const COMPILE = `
  import { writeFileSync } from "node:fs";
  import { protocolDefinitions } from "./scripts/schemas/protocol-definitions.js";
  import { standaloneFiles } from "./scripts/schemas/standalone.js";
  for (const [file, text] of await standaloneFiles("revision-${MADE_UP}", protocolDefinitions("${MADE_UP}")))
    writeFileSync("schemas/compiled/" + file, text);
`;

async function runIn(cwd, contents) {
  const outfile = join(cwd, "dist/program.mjs");
  const options = {
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
    preserveSymlinks: true,
  } as const;
  await build({ ...options, stdin: { contents, resolveDir: cwd }, outfile });
  return (await execaNode(outfile, { cwd, nodeOptions: [] })).stdout;
}

test("a second modern revision needs nothing of the harness but its name", async () => {
  const copy = scratchDirectory();
  cpSync(join(ROOT, "schemas"), join(copy, "schemas"), { recursive: true });
  for (const shared of [
    "harness",
    "suites",
    "reports",
    "library",
    "tests",
    "scripts",
    "interop",
    "hosts",
    "package.json",
    "node_modules",
  ])
    symlinkSync(join(ROOT, shared), join(copy, shared), "junction");
  const revisions = join(copy, "schemas/revisions.ts");
  writeFileSync(revisions, readFileSync(revisions, "utf8").replace("] as const;", `, "${MADE_UP}"] as const;`));
  await runIn(copy, COMPILE);

  const stdout = await runIn(copy, PROGRAM);
  expect(JSON.parse(stdout)).toEqual([
    { judged: [NEWEST_MODERN, MADE_UP], failures: { "caching/hints": [MADE_UP] } },
    { judged: [NEWEST_MODERN, MADE_UP], failures: {} },
    { judged: [NEWEST_MODERN], failures: {} },
    { judged: [MADE_UP], failures: {} },
  ]);
});
