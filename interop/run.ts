import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Command } from "commander";
import type { Release, Run } from "../library/sdk-matrix.js";
import { rulesOf } from "../reports/summary.js";
import { sdksPage } from "../scripts/docs/sdks.js";
import { build } from "./build.js";
import { check } from "./check.js";
import { differences, readMatrix, writeMatrix } from "./matrix.js";
import { namespaceProblem } from "./namespace.js";
import { checkProtected, PROTECTED } from "./protected.js";
import { SDKS, type Sdk } from "./sdks.js";
import { missingToolchains } from "./toolchains.js";

const SERVERS = [...SDKS, ...PROTECTED];
const IDS = SERVERS.map(({ id }) => id);

const program = new Command("npm run interop --")
  .description("Build and check the server of each SDK, and write interop/matrix.json and docs/sdks.md")
  .argument("[id...]", `only these: ${IDS.join(", ")}`)
  .option("--check", "write nothing, and fail if the matrix differs from what is measured", false)
  .option("--no-namespace", "let the servers reach the network")
  .parse();

const unknown = program.args.find((id) => !IDS.includes(id));
if (unknown !== undefined) program.error(`There is no SDK "${unknown}". The ids are ${IDS.join(", ")}.`);

const settings = program.opts<{ check: boolean; namespace: boolean }>();
const failed = new Set<string>();

function complain({ id }: Sdk, problem: string): void {
  failed.add(id);
  console.error(`${id}: ${problem}`);
}

async function usesNamespace(): Promise<boolean> {
  if (!settings.namespace || process.platform !== "linux") {
    console.error("The servers run outside a network namespace, so they can reach the network.");
    return false;
  }
  const problem = await namespaceProblem();
  if (problem === undefined) return true;
  return program.error(
    `No network namespace can be made for the servers: ${problem}\n` +
      'It takes "unshare" (util-linux), "ip" (iproute2), and root or user namespaces. --no-namespace runs without one.',
  );
}

async function measure(sdk: Sdk, namespace: boolean): Promise<Release> {
  const version = await build(sdk);
  const runs: Run[] = [];
  for (const transport of ["stdio", "streamable-http"] as const) runs.push(await check(sdk, transport, namespace));
  return { id: sdk.id, name: sdk.name, package: sdk.package, version, runs };
}

/** Gives the problems. */
async function settle(sdk: Sdk, namespace: boolean): Promise<string[]> {
  const guarded = PROTECTED.find((candidate) => candidate === sdk);
  if (guarded) return checkProtected(guarded, namespace);
  const measured = await measure(sdk, namespace);
  const stored = new Map(readMatrix().sdks.map((entry) => [entry.id, entry]));
  if (settings.check) return differences(stored.get(sdk.id), measured);
  stored.set(sdk.id, measured);
  writeMatrix({ formatVersion: 2, sdks: IDS.flatMap((id) => stored.get(id) ?? []) });
  for (const { transport, failures } of measured.runs) {
    for (const rule of rulesOf(failures.filter(({ unread }) => unread)))
      console.log(`${sdk.id}: ${rule} fails on ${transport}, and has no note in interop/notes.ts.`);
  }
  return [];
}

async function work(queue: Sdk[], namespace: boolean): Promise<void> {
  for (let sdk = queue.pop(); sdk; sdk = queue.pop()) {
    const attempt = (each: Sdk): Promise<string[]> => settle(each, namespace).catch((error: Error) => [error.message]);
    const startedAt = performance.now();
    let problems = await attempt(sdk);
    // Some SDKs have races, so only a problem that comes twice counts.
    if (problems.length > 0) problems = await attempt(sdk);
    for (const problem of problems) complain(sdk, problem);
    console.log(`${sdk.id}: done in ${Math.round((performance.now() - startedAt) / 1000)} s`);
  }
}

const ready: Sdk[] = [];
for (const sdk of SERVERS.filter(({ id }) => program.args.length === 0 || program.args.includes(id))) {
  for (const missing of await missingToolchains(sdk.toolchains)) complain(sdk, missing);
  if (!failed.has(sdk.id)) ready.push(sdk);
}
if (ready.length > 0) {
  const namespace = await usesNamespace();
  // Outside a namespace, the servers share a port.
  await Promise.all(Array.from({ length: namespace ? availableParallelism() : 1 }, () => work(ready, namespace)));
  if (!settings.check) writeFileSync(new URL("../docs/sdks.md", import.meta.url), sdksPage());
}
if (failed.size > 0) {
  console.error(`Failed: ${[...failed].join(", ")}. docs/sdks.md says how to accept a change.`);
  process.exitCode = 1;
}
