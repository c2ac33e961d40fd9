import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { reference, ROOT, scratchDirectory, SHIPPED } from "./run.js";

const CONSUMER = `
import { check, UsageError, type Report } from "mcp-conformance";

export async function use(server: string[]) {
  const progress: string[] = [];
  const report: Report = await check({ server, spec: "latest", onProgress: ({ message }) => progress.push(message) });
  // @ts-expect-error The options are typed.
  const refused = await check({ server, jobs: "many" }).catch((error) => error instanceof UsageError);
  const controller = new AbortController();
  const aborted = await check({ server, signal: controller.signal, onProgress: () => controller.abort("enough") })
    .catch((reason) => reason);
  return { judged: report.judged, progressed: progress.length > 0, refused, aborted };
}
`;

test("the packed package works alone: its command, its library and its types", async () => {
  const cwd = scratchDirectory();
  const run = execa({ cwd });
  // A copy without scripts, since packing would rebuild dist/ under the other tests.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const source = scratchDirectory();
  writeFileSync(join(source, "package.json"), JSON.stringify(manifest));
  for (const path of SHIPPED) cpSync(join(ROOT, path), join(source, path), { recursive: true });
  const { stdout: tarball } = await run`npm pack --silent ${source}`;
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  await run`npm install --offline --no-audit --no-fund ./${tarball}`;
  expect(readdirSync(join(cwd, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([manifest.name]);

  const { argv } = await reference();
  const { stdout: text } = await run`${join(cwd, "node_modules/.bin/mcp-conformance")} --spec latest -- ${argv}`;
  expect(text).toContain("Passed");

  writeFileSync(join(cwd, "consumer.ts"), CONSUMER);
  await run`${join(ROOT, "node_modules/.bin/tsc")} --strict --module nodenext --target es2023 consumer.ts`;
  const main = `console.log(JSON.stringify(await (await import("./consumer.js")).use(${JSON.stringify(argv)})))`;
  const { stdout, stderr } = await run`${process.execPath} --input-type=module -e ${main}`;
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toEqual({
    judged: ["2025-11-25", "2026-07-28"],
    progressed: true,
    refused: true,
    aborted: "enough",
  });
});

test("the licences of bundled packages ship with them", () => {
  const notices = readFileSync(join(ROOT, "dist/THIRD-PARTY-NOTICES.txt"), "utf8");
  for (const name of ["commander", "ajv", "execa"]) expect(notices).toMatch(new RegExp(`^${name} \\d`, "m"));
  expect(notices).toContain("Permission is hereby granted");
  expect(notices).not.toMatch(/^vitest /m);
});
