import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { EXIT } from "../reports/gate.js";
import type { Report } from "../reports/report.js";
import { fileOf, trimBaseline } from "./baselines.js";
import { runOf, type Run } from "./matrix.js";
import { inNamespace } from "./namespace.js";
import { directoryOf, type Sdk } from "./sdks.js";
import type { Command } from "./toolchains.js";

export interface Settings {
  readonly update: boolean;
  readonly namespace: boolean;
}

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const PORT = "3917";
const NO_TELEMETRY = { DO_NOT_TRACK: "1", OTEL_SDK_DISABLED: "true" };

/** Runs the built checker on one server. */
export async function check(
  sdk: Sdk,
  transport: Run["transport"],
  { update, namespace }: Settings,
): Promise<{ run: Run; problems: string[] }> {
  const reportFile = fileOf("report", sdk, transport);
  const target =
    transport === "stdio" ? ["--", ...sdk.serve] : [`--url=http://127.0.0.1:${PORT}/mcp`, "--", ...sdk.serve, PORT];
  const command: Command = [
    process.execPath,
    CLI,
    '--call=add={"a":2,"b":3}',
    "--call=fail",
    "--fail-on=compat",
    `--format=json=${reportFile}`,
    `--baseline=${fileOf("baseline", sdk, transport)}`,
    ...(sdk.race?.transport === transport ? [`--skip=${sdk.race.rule}`] : []),
    ...(update ? ["--update-baseline"] : []),
    ...target,
  ];
  const [program, ...args] = namespace ? inNamespace(command) : command;
  const { exitCode, all } = await execa(program, args, {
    cwd: directoryOf(sdk),
    env: { ...NO_TELEMETRY, ...sdk.env },
    all: true,
    reject: false,
  });
  const unjudged = new Error(`The server could not be judged on ${transport}.\n${all}`);
  if (exitCode !== EXIT.passed && exitCode !== EXIT.failed) throw unjudged;
  const report = JSON.parse(readFileSync(reportFile, "utf8")) as Report;
  if (report.diagnosis) throw unjudged;
  const run = runOf(transport, report);
  if (update) trimBaseline(sdk, run);
  if (exitCode === EXIT.failed)
    return { run, problems: [`The results on ${transport} differ from the baseline.\n${all}`] };
  const unread = new Set(run.failures.filter(({ reason }) => !reason).map(({ rule }) => rule));
  return { run, problems: [...unread].map((rule) => `The baseline for ${transport} gives no reason for ${rule}.`) };
}
