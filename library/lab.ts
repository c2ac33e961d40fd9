import type { RunSettings } from "../harness/basics/settings.js";
import type { Target } from "../harness/transports/target.js";
import { chooseHosted, rejectMixedTargets, withHosted } from "./check.js";
import { settingsOf, type CheckOptions } from "./options.js";
import { targetOf } from "./target.js";

/** The one server that the options name. What they say about rules, calls and revisions is for the check alone. */
export async function labTarget(options: CheckOptions): Promise<{ target: Target; settings: RunSettings }> {
  rejectMixedTargets(options);
  const { from, timeout, startupTimeout, runTimeout, jobs, signal, onProgress } = options;
  const settings = settingsOf({ timeout, startupTimeout, runTimeout, jobs, signal, onProgress });
  const hosted = from === undefined ? undefined : (await chooseHosted(from, options)).hosted;
  return {
    settings,
    target: await targetOf(hosted ? withHosted(options, hosted) : options, settings, hosted),
  };
}
