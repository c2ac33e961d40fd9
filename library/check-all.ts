import { NAME, VERSION } from "../harness/basics/version.js";
import { FORMAT_VERSION, type NamedReport, type Report } from "../reports/report.js";
import { prepare } from "./check.js";
import { HostConfig } from "./host-config.js";
import type { CheckOptions } from "./options.js";
import { UsageError } from "./usage.js";

/** Checks every server of a host config, one after another. One that cannot be checked does not stop the rest. */
export async function checkAll(options: CheckOptions & { from: string }, shard = "1/1"): Promise<NamedReport[]> {
  const [index = 0, total = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(shard)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > total) throw new UsageError("--shard takes i/n with i from 1 to n, such as 2/4.");
  const { judge, settle } = await prepare(options);
  const host = await HostConfig.read(options.from);
  const enabled = host.names.filter((name) => !host.isDisabled(name));
  if (enabled.length === 0)
    throw new UsageError(`Every server in "${options.from}" is disabled. Choose one with --name.`);
  const names = enabled.filter((_name, position) => position % total === index - 1);
  const reports: NamedReport[] = [];
  for (const name of names) {
    options.onProgress?.({ message: `Server ${reports.length + 1} of ${names.length}` });
    const judged = await host
      .target(name, options.env)
      .then(judge)
      .catch((error: unknown) =>
        error instanceof UsageError ? { report: unstarted(name, error), secrets: [] } : Promise.reject(error),
      );
    reports.push({ name, report: await settle(judged, name) });
  }
  return reports;
}

function unstarted(name: string, { message }: UsageError): Report {
  const unknown = { name: null, version: null, sdk: null, era: null, ceiling: null, capabilities: {} };
  const none = {
    revisions: [],
    unasked: [],
    tools: [],
    prompts: [],
    resources: [],
    resourceTemplates: [],
    observations: [],
  };
  return {
    formatVersion: FORMAT_VERSION,
    checker: { name: NAME, version: VERSION },
    target: name,
    server: { ...unknown, transport: "stdio", ...none },
    judged: [],
    results: [],
    diagnosis: {
      cause: "not-started",
      message,
      fix: "Correct its entry in the host config, or set the variable.",
      evidence: [],
    },
    run: { durationMs: 0, launches: 0 },
  };
}
