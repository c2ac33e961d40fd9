import { Command } from "commander";
import { LEVELS } from "../reports/report.js";
import { build } from "./build.js";
import { check, type Settings } from "./check.js";
import { differences, readMatrix, writeMatrix, type MeasuredSdk, type Run } from "./matrix.js";
import { namespaceProblem } from "./namespace.js";
import { SDKS, type Sdk } from "./sdks.js";
import { missingToolchains } from "./toolchains.js";

const IDS = SDKS.map(({ id }) => id);
const RETRIES = 2;

const program = new Command("npm run interop --")
  .description("Install, build and check the server of each SDK")
  .argument("[id...]", `only these: ${IDS.join(", ")}`)
  .option("--update", "rewrite the baselines and matrix.json", false)
  .option("--no-namespace", "let the servers reach the network")
  .parse();

const unknown = program.args.find((id) => !IDS.includes(id));
if (unknown !== undefined) program.error(`There is no SDK "${unknown}". The ids are ${IDS.join(", ")}.`);

const settings = program.opts<Settings>();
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

function tally({ failures }: Run): string {
  return LEVELS.map((level) => {
    const rules = new Set(failures.filter((failure) => failure.level === level).map(({ rule }) => rule));
    return `${rules.size} ${level}`;
  }).join(", ");
}

async function measure(sdk: Sdk, namespace: boolean): Promise<MeasuredSdk> {
  console.log(`${sdk.id}: installing and building`);
  const version = await build(sdk);
  const runs: Run[] = [];
  for (const transport of ["stdio", "streamable-http"] as const) {
    let { run, problems } = await check(sdk, transport, { ...settings, namespace });
    for (let left = sdk.race?.transport === transport ? RETRIES : 0; left > 0 && problems.length > 0; left--) {
      console.log(`${sdk.id}: checking again, since this SDK has a race on ${transport}.\n${problems.join("\n")}`);
      ({ run, problems } = await check(sdk, transport, { ...settings, namespace }));
    }
    runs.push(run);
    console.log(`${sdk.id}: ${sdk.package} ${version} on ${transport} fails ${tally(run)}`);
    for (const problem of problems) complain(sdk, problem);
  }
  return { id: sdk.id, name: sdk.name, version, package: sdk.package, runs };
}

function settle(sdk: Sdk, measured: MeasuredSdk): void {
  const matrix = readMatrix();
  const stored = new Map(matrix.sdks.map((entry) => [entry.id, entry]));
  if (settings.update) {
    stored.set(sdk.id, measured);
    writeMatrix({ ...matrix, sdks: IDS.flatMap((id) => stored.get(id) ?? []) });
  } else {
    for (const difference of differences(stored.get(sdk.id), measured)) complain(sdk, difference);
  }
}

const ready: Sdk[] = [];
for (const sdk of SDKS.filter(({ id }) => program.args.length === 0 || program.args.includes(id))) {
  for (const missing of await missingToolchains(sdk.toolchains)) complain(sdk, missing);
  if (!failed.has(sdk.id)) ready.push(sdk);
}
const namespace = ready.length > 0 && (await usesNamespace());
for (const sdk of ready) {
  try {
    settle(sdk, await measure(sdk, namespace));
  } catch (error) {
    complain(sdk, error instanceof Error ? error.message : String(error));
  }
}
if (failed.size > 0) {
  console.error(`Failed: ${[...failed].join(", ")}. docs/sdks.md says how to accept a change.`);
  process.exitCode = 1;
}
