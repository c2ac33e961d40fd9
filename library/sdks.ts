import matrix from "../interop/matrix.json" with { type: "json" };
import type { Report, Result, SdkFailure, Transport } from "../reports/report.js";

/** Adds to each failure the SDKs whose minimal server fails the same rule, under that revision and transport. */
export function withSdkFailures(report: Report): Report {
  const results = report.results.map((result) => {
    const sdks = result.status === "fail" ? sdksFailing(result, report.server.transport) : [];
    return sdks.length > 0 ? { ...result, sdks } : result;
  });
  return { ...report, results };
}

function sdksFailing({ rule, revision }: Result, transport: Transport): SdkFailure[] {
  return matrix.sdks.flatMap(({ name, version, runs }) => {
    const failures: { rule: string; revisions: string[]; reason: string }[] =
      runs.find((run) => run.transport === transport)?.failures ?? [];
    const same = failures.find((failure) => failure.rule === rule && failure.revisions.includes(revision));
    return same ? { name, version, reason: same.reason } : [];
  });
}
