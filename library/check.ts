import type { Rule } from "../harness/rule.js";
import { runCheck } from "../harness/run.js";
import { REVISION_SPOKEN, type Report } from "../reports/report.js";
import type { BaselineFile } from "./baseline-file.js";
import type { HostedTarget } from "./host-config.js";
import { rejectUnknownOptions, settingsOf, type CheckOptions } from "./options.js";
import { withSdkFailures } from "./sdks.js";
import { selectRules } from "./selection.js";
import { targetOf } from "./target.js";
import { unknownName, UsageError } from "./usage.js";

/**
 * Judges a server, which it launches and ends if given a command. It never prints or exits.
 *
 * A server that cannot be judged gives a report with a `diagnosis`. Bad options reject with a `UsageError`, before
 * anything is launched.
 */
export async function check(options: CheckOptions): Promise<Report> {
  const { judge, settle } = await prepare(options);
  if (options.from === undefined) return settle(await judge());
  const { name, hosted } = await chooseHosted(options.from, options);
  return settle(await judge(hosted), name);
}

/** The one server of a host config that the options mean. */
export async function chooseHosted(
  from: string,
  options: CheckOptions,
): Promise<{ name: string; hosted: HostedTarget }> {
  const { HostConfig } = await import("./host-config.js");
  const host = await HostConfig.read(from);
  const name = options.name ?? (host.names.length === 1 ? host.names[0] : undefined);
  if (name === undefined) throw new UsageError(`"${from}" lists several servers. Choose one with the name option.`);
  if (!host.names.includes(name)) throw unknownName("server", name, host.names);
  return { name, hosted: await host.target(name, options.env) };
}

interface Prepared {
  /** Runs the rules on the options' own target, or on one from a host config. */
  readonly judge: (hosted?: HostedTarget) => Promise<Report>;
  /** Applies the baseline, if there is one. */
  readonly settle: (report: Report, server?: string) => Promise<Report>;
}

/** Validates all that does not depend on which server is checked. */
export async function prepare(options: CheckOptions): Promise<Prepared> {
  rejectUnknownOptions(options);
  rejectMixedTargets(options);
  const settings = settingsOf(options);
  // The rules load while the server starts, unless a choice among them has to be validated first.
  let loading: Promise<readonly Rule[]> | undefined;
  const rules = (): Promise<readonly Rule[]> => (loading ??= loadRules(options));
  if ([options.rule, options.skip, options.hosts].some((choice) => choice !== undefined)) await rules();
  const baseline = await openBaseline(options);
  const run = async (hosted?: HostedTarget): Promise<Report> => {
    if (options.trace !== undefined) return (await import("./trace.js")).checkTrace(options, await rules());
    const target = await targetOf(hosted ? withHosted(options, hosted) : options, settings, hosted?.secrets);
    options.signal?.throwIfAborted();
    return runCheck(target, rules(), settings);
  };
  return {
    judge: (hosted) => run(hosted).then(withSdkFailures),
    settle: async (report, server) => baseline?.settle({ report, server }) ?? report,
  };
}

async function loadRules(options: CheckOptions): Promise<readonly Rule[]> {
  const { RULES } = await import("../suites/index.js");
  const selected = new Set(selectRules(RULES, options));
  return RULES.filter((rule) => selected.has(rule) || rule.id === REVISION_SPOKEN);
}

export function rejectMixedTargets({ from, name, server, url, trace }: CheckOptions): void {
  if (from === undefined && name !== undefined) throw new UsageError("--name needs --from <host config>.");
  if (from !== undefined && (server ?? url ?? trace) !== undefined) {
    throw new UsageError("--from names the server itself, so it cannot go with --server, --url or --trace.");
  }
}

/** `--header` and `--cwd` win over the file's, and apply only to the kind of server that has a use for them. */
export function withHosted({ header, cwd }: CheckOptions, { options }: HostedTarget): CheckOptions {
  return options.url === undefined
    ? { ...options, cwd: cwd ?? options.cwd }
    : { ...options, header: header ?? options.header };
}

async function openBaseline({ baseline, updateBaseline = false }: CheckOptions): Promise<BaselineFile | undefined> {
  if (baseline === undefined) {
    if (updateBaseline) throw new UsageError("--update-baseline needs --baseline <file>.");
    return undefined;
  }
  if (typeof baseline !== "string" || baseline === "") throw new UsageError("--baseline takes the path of a file.");
  const { BaselineFile } = await import("./baseline-file.js");
  return BaselineFile.open(baseline, updateBaseline);
}
