import { FORMS, type NamedReport } from "../reports/report.js";
import { check, prepare } from "./check.js";
import type { CheckOptions } from "./options.js";
import { UsageError } from "./usage.js";

/** Checks one server, its stdio and HTTP forms, or all those of a host config. */
export async function checkServers(forms: readonly CheckOptions[], shard?: string): Promise<NamedReport[]> {
  const [options = {}] = forms;
  const { from, name } = options;
  if (from !== undefined && name === undefined) {
    const { checkAll } = await import("./check-all.js");
    return checkAll({ ...options, from }, shard);
  }
  if (shard !== undefined)
    throw new UsageError("--shard spreads the servers of --from, so it needs that and no --name.");
  if (forms.length < 2) return [{ report: await check(options) }];
  const reports: NamedReport[] = [];
  for (const [index, form] of forms.entries()) {
    const { judge, settle } = await prepare(form, { hasBothForms: true });
    reports.push({ name: FORMS[index], report: await settle(await judge()) });
  }
  return reports;
}
