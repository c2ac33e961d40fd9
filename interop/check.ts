import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import type { Run } from "../library/sdk-matrix.js";
import type { Report } from "../reports/report.js";
import { rulesOf } from "../reports/summary.js";
import { runOf } from "./matrix.js";
import { inNamespace } from "./namespace.js";
import { directoryOf, type Sdk } from "./sdks.js";
import type { Command } from "./toolchains.js";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const PORT = "3917";
const CALLS = ['--call=add={"a":2,"b":3}', "--call=fail"];
const NO_TELEMETRY = { DO_NOT_TRACK: "1", OTEL_SDK_DISABLED: "true" };
/** Generous, so that a busy machine measures the same. */
const TIMEOUTS = ["--timeout=30s", "--startup-timeout=180s", "--run-timeout=1200s"];

/** Runs the built checker on one server. It throws if that could not be judged. */
export async function reportOn(
  sdk: Sdk,
  transport: Run["transport"],
  namespace: boolean,
  flags: readonly string[],
  env = {},
): Promise<Report> {
  const target =
    transport === "stdio" ? ["--", ...sdk.serve] : [`--url=http://127.0.0.1:${PORT}/mcp`, "--", ...sdk.serve, PORT];
  const command: Command = [process.execPath, CLI, "--format=json", ...TIMEOUTS, ...flags, ...target];
  const [program, ...args] = namespace ? inNamespace(command) : command;
  const options = { cwd: directoryOf(sdk), env: { ...NO_TELEMETRY, ...sdk.env, ...env }, reject: false };
  const { stdout, stderr } = await execa(program, args, options);
  const report = stdout ? (JSON.parse(stdout) as Report) : undefined;
  if (!report || report.diagnosis) throw new Error(`The server could not be judged on ${transport}.\n${stderr}`);
  return report;
}

/** Measures one server. It throws unless the SDK is recognised and each cure works. */
export async function check(sdk: Sdk, transport: Run["transport"], namespace: boolean): Promise<Run> {
  const judge = (flags: readonly string[], env = {}): Promise<Report> =>
    reportOn(sdk, transport, namespace, [...CALLS, ...flags], env);

  const report = await judge(["--hosts", ...(sdk.race?.transport === transport ? [`--skip=${sdk.race.rule}`] : [])]);
  const file = `report.${transport === "stdio" ? "stdio" : "http"}.json`;
  writeFileSync(join(directoryOf(sdk), file), JSON.stringify(report, undefined, 2));
  const { name, evidence = "" } = report.server.sdk ?? {};
  if (name !== sdk.package || !evidence.startsWith("its replies")) {
    throw new Error(`Its replies on ${transport} do not name ${sdk.package}: see harness/survey/sdk-marks.ts.`);
  }

  const run = runOf(sdk.id, transport, report);
  const curable = rulesOf(run.failures.filter(({ cure }) => cure));
  if (curable.length === 0) return run;
  const cured = runOf(sdk.id, transport, await judge([`--rule=${curable.join()}`], { INTEROP_CURED: "1" }));
  const uncured = curable.filter((rule) => !cured.passed.includes(rule));
  if (uncured.length > 0) throw new Error(`Its settings do not cure ${uncured.join(", ")} on ${transport}.`);
  return run;
}
