import type { Command } from "commander";
import { DEFAULT_SETTINGS } from "../harness/basics/settings.js";
import type { CheckOptions } from "../library/options.js";
import { withConfig } from "../library/find-config.js";
import { addTargetFlags, requireTarget, targetOptions, type TargetFlags } from "./flags.js";

export interface LabFlags extends TargetFlags {
  config?: string | false;
  jobs?: number;
  verbose?: true;
}

/** The flags with which `probe` and `send` find their server. */
export function addLabFlags(command: Command): Command {
  return addTargetFlags(command)
    .option("--jobs <n>", `the most copies running at once (default: ${DEFAULT_SETTINGS.jobs})`, Number)
    .option("--config <file>", "take the server from this file (default: mcp-conformance.config.json)")
    .option("--no-config", "read no config file")
    .optionsGroup("Options:");
}

export async function labOptions(flags: LabFlags, launch: readonly string[] | undefined): Promise<CheckOptions> {
  const options = await withConfig({ ...targetOptions(flags, launch), jobs: flags.jobs }, flags.config);
  requireTarget(options);
  return options;
}
