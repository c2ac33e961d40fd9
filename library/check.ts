import type { Command } from "../harness/basics/settings.js";
import type { Judging } from "../harness/run/check.js";
import { runCheck } from "../harness/run/start.js";
import { allSecrets, maskReport, type Secret } from "../harness/secrets/index.js";
import type { Report } from "../reports/report.js";
import { rejectBadAccess } from "./access-options.js";
import { accessOf } from "./access.js";
import type { BaselineFile } from "./baseline-file.js";
import type { HostedTarget } from "./host-config.js";
import { commandOf, rejectUnknownOptions, settingsOf, type CheckOptions } from "./options.js";
import { targetOf } from "./target.js";
import { UsageError } from "./usage.js";

/**
 * Judges a server, which it launches and ends if given a command. It never prints or exits.
 *
 * A server that cannot be judged gives a report with a `diagnosis`. Bad options reject with a `UsageError`, before
 * anything is launched.
 */
export async function check(options: CheckOptions): Promise<Report> {
  const { judge, settle } = await prepare(options);
  const chosen = options.from === undefined ? undefined : await chooseHosted(options.from, options);
  return settle(await judge(chosen?.hosted), chosen?.name);
}

/** A report of the real bytes, with what must be masked in anything that is made from it. */
export interface Unmasked {
  readonly report: Report;
  readonly secrets: readonly Secret[];
}

/** For a caller that judges further, and masks its own output. It applies no baseline. */
export async function checkUnmasked(options: CheckOptions): Promise<Unmasked> {
  const { judge } = await prepare(options);
  return judge(options.from === undefined ? undefined : (await chooseHosted(options.from, options)).hosted);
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
  return { name, hosted: await host.target(name, options.env) };
}

interface Prepared {
  /** Runs the rules on the options' own target, or on one from a host config. */
  readonly judge: (hosted?: HostedTarget) => Promise<Unmasked>;
  /** Masks the report, and applies the baseline if there is one. */
  readonly settle: (judged: Unmasked, server?: string) => Promise<Report>;
}

/** Validates all that does not depend on which server is checked. */
export async function prepare(options: CheckOptions, { hasBothForms = false } = {}): Promise<Prepared> {
  rejectUnknownOptions(options);
  rejectMixedTargets(options);
  rejectBadAccess(options);
  const settings = settingsOf(options);
  const judging = async (command?: Command): Promise<Judging> =>
    (await import("./judging.js")).judgingOf(options, settings, command);
  // A choice among the rules is validated before anything is launched.
  if ([options.rule, options.skip, options.hosts].some((choice) => choice !== undefined)) await judging();
  const baseline = await openBaseline(options);
  if (hasBothForms) baseline?.separateForms();
  return {
    async judge(hosted) {
      if (options.trace !== undefined) {
        const { rules, amend } = await judging();
        const { checkTrace } = await import("./trace.js");
        return { report: await checkTrace(options, rules.chosen, settings, amend), secrets: allSecrets([]) };
      }
      const given = hosted ? withHosted(options, hosted) : options;
      const target = await targetOf(given, settings, hosted);
      options.signal?.throwIfAborted();
      // Of the servers in a host config, those on stdio have no sign-in.
      const access = hosted && !target.site ? undefined : await accessOf(options, target.site, settings);
      const report = await runCheck(target, settings, async () => ({ ...(await judging(commandOf(given))), access }));
      return { report, secrets: target.secrets };
    },
    async settle({ report, secrets }, server) {
      const mask = maskReport(report, secrets);
      return baseline?.settle({ report, server }, mask) ?? report;
    },
  };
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
