import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { DEFAULT_FUZZ, DEFAULT_SETTINGS } from "../../harness/basics/settings.js";
import type { AccessOptions } from "../../library/access-options.js";
import { checkServers } from "../../library/check-servers.js";
import { findConfig, formsOf } from "../../library/find-config.js";
import type { CheckOptions } from "../../library/options.js";
import { oneOf, UsageError } from "../../library/usage.js";
import { printable } from "../../reports/escape.js";
import { FORMAT_NAMES, FORMATS } from "../../reports/formats.js";
import { EXIT, FAIL_ON, gate, outcomeOfAll, type FailOn } from "../../reports/gate.js";
import type { NamedReport } from "../../reports/report.js";
import { showLogin } from "../browser.js";
import {
  addSelectionFlags,
  addTargetFlags,
  repeatable,
  requireTarget,
  targetOptions,
  type SelectionFlags,
  type TargetFlags,
} from "../flags.js";
import { HOST_IDS } from "../../reports/report.js";
import { interruptible } from "../interrupt.js";
import { planOutputs } from "../outputs.js";
import { withProgress } from "../progress.js";
import { appearanceOf } from "../streams.js";
import { typedFlags } from "../typed.js";
import type { PlannedCheck } from "../watch/loop.js";

interface CheckFlags extends TargetFlags, SelectionFlags, AccessOptions {
  config?: string | false;
  trace?: string;
  shard?: string;
  idle?: string;
  jobs?: number;
  spec?: string[];
  hosts?: true | string;
  read: boolean;
  call?: string[];
  render?: true;
  callReadOnly?: true;
  answer?: string[];
  fuzz?: boolean;
  seed?: number;
  fuzzTime?: string;
  baseline?: string;
  updateBaseline?: true;
  failOn?: string;
  format?: string[];
  verbose?: true;
  watch?: true;
}

/** The default command, so it has no name of its own. */
export function defineCheck(program: Command, launch: readonly string[] | undefined): void {
  program.usage(
    '[options] --server "<command>"\n       mcp-conformance [options] -- <program> [args...]\n       mcp-conformance [options] --url <url>',
  );
  addTargetFlags(program)
    .option("--trace <file>", "judge what the record command wrote, and launch nothing")
    .option("--jobs <n>", `the most copies running at once (default: ${DEFAULT_SETTINGS.jobs})`, Number)
    .option("--shard <i/n>", "with --from, only every nth of its servers")
    .option("--config <file>", "read settings from this file (default: mcp-conformance.config.json)")
    .option("--no-config", "read no config file")
    .optionsGroup("Sign-in:")
    .option("--oauth", "sign in as a host does, and judge each step")
    .option("--client-id <id>", "as this client; its secret is in MCP_CLIENT_SECRET")
    .option("--redirect-uri <url>", "the loopback redirect that it has registered")
    .option("--scope <scopes>", "ask for these, not for those that the server names")
    .option("--test-issuer <url>", "serve an issuer on loopback; try right and wrong tokens")
    .optionsGroup("What to check:")
    .option("--spec <revisions>", "a comma list, latest or all (default: all)", repeatable);
  addSelectionFlags(program)
    .option("--hosts [ids]", `add rules for what breaks a host; a comma list of ${HOST_IDS.join(", ")}`)
    .option("--no-read", "fetch none of its resources and prompts")
    .option("--render", "load each view of MCP Apps in a browser, with no network")
    .option("--idle <duration>", "hold a connection in silence this long, then use it")
    .option("--call <tool[=json]>", "really run this tool; repeatable", repeatable)
    .option("--call-read-only", "really run the tools that claim to be read-only")
    .option("--answer <tool=json>", "accept its elicitations with this content; repeatable", repeatable)
    .option("--fuzz", "derive many more calls of those tools from their schemas")
    .option("--no-fuzz", "do not, whatever the config says")
    .option("--seed <n>", `for its random values (default: ${DEFAULT_FUZZ.seed})`, Number)
    .option("--fuzz-time <duration>", `the most time for it (default: ${DEFAULT_FUZZ.timeMs / 1000}s)`)
    .optionsGroup("Output:")
    .option("--fail-on <level>", `${FAIL_ON.join(", ")} (default: must)`)
    .option("--baseline <file>", "fail only on what differs from these accepted failures")
    .option("--update-baseline", "write today's failures to that file")
    .option("--format <name[=file]>", `${FORMAT_NAMES.join(", ")}; repeatable`, repeatable)
    .option("--verbose", "show exchanges and reproductions, and fold nothing")
    .option("--watch", "check again when the project's files change, and say what is new and fixed")
    .action((flags: CheckFlags) => runCheckCommand(flags, launch));
}

async function runCheckCommand(flags: CheckFlags, launch: readonly string[] | undefined): Promise<void> {
  if (flags.watch) {
    if (flags.updateBaseline)
      throw new UsageError("--watch with --update-baseline would accept each new failure unseen.");
    const { keepChecking } = await import("../watch/loop.js");
    return interruptible((signal) => keepChecking(() => planCheck(flags, launch), signal));
  }
  const { run, failOn } = await planCheck(flags, launch);
  process.exitCode = EXIT[outcomeOfAll(await interruptible(run), failOn)];
}

async function planCheck(flags: CheckFlags, launch: readonly string[] | undefined): Promise<PlannedCheck> {
  const { config, shard, verbose = false, read, env: _env, watch: _watch, ...named } = flags;
  // Commander fills in `read`, which must not override the file's.
  const given = { ...named, ...targetOptions(flags, launch), read: read ? undefined : false };
  const configured = await formsOf(given, config);
  const { failOn: level = "must", format = [], ...options } = configured[0];
  const forms = configured.map(({ failOn: _failOn, format: _format, ...form }) => form);
  const failOn = oneOf("--fail-on level", level, FAIL_ON);
  const inputs = {
    baseline: options.baseline,
    config: config === false ? undefined : (config ?? findConfig()),
    trace: options.trace,
    "host config": options.from,
    "env file": await envFilesOf(options),
    "server's file": forms.flatMap(filesInCommand),
  };
  const outputs = await planOutputs(FORMATS, format, inputs);
  if (options.trace === undefined) requireTarget(options);
  return {
    failOn,
    verbose,
    outputs,
    folder: options.cwd ?? ".",
    inputs: Object.values(inputs).flatMap((paths) => paths ?? []),
    async run(signal) {
      const servers = await withProgress((onProgress) =>
        checkServers(
          forms.map((form) => ({ ...form, signal, onProgress, onSignIn: showLogin })),
          shard,
        ),
      );
      signal.throwIfAborted();
      if (outputs.stdout !== "terminal") await explainShortfalls(servers, failOn, verbose);
      const typed = typedFlags(flags, launch, servers);
      await outputs.write(servers, { failOn, verbose, exchanges: flags.rule !== undefined, typed });
      return servers;
    },
  };
}

function filesInCommand({ server = [], cwd = "." }: CheckOptions): string[] {
  const words = typeof server === "string" ? server.split(/[\s"';&|]+/) : server;
  return words.map((word) => resolve(cwd, word)).filter((path) => /\.\w+$/.test(path) && existsSync(path));
}

async function envFilesOf({ from }: CheckOptions): Promise<string[]> {
  if (from === undefined) return [];
  const { HostConfig } = await import("../../library/host-config.js");
  return (await HostConfig.read(from)).envFiles;
}

/** While a machine format has stdout, a person still learns on stderr why a server was not judged. */
async function explainShortfalls(servers: readonly NamedReport[], failOn: FailOn, verbose: boolean): Promise<void> {
  for (const { name, report } of servers) {
    if (!report.diagnosis && gate(report, failOn).outcome !== "unjudged") continue;
    const { renderShortfall } = await import("../../reports/terminal/index.js");
    if (name !== undefined) process.stderr.write(`── ${printable(name)} ──\n`);
    process.stderr.write(renderShortfall(report, { failOn, verbose, ...appearanceOf(process.stderr) }));
  }
}
