import type { Command } from "../harness/basics/settings.js";
import matrix from "../interop/matrix.json" with { type: "json" };
import { itemIn, OWNERS, subjectsCovering, type Owner, type Report, type Result } from "../reports/report.js";
import { launchedBy } from "./launched.js";
import { listedSdks } from "./manifests.js";

/** Names the server's SDK, and says of each failure whose it is. */
export function withOwners(report: Report, command: Command | undefined): Report {
  const listed = command ? listedSdks(launchedBy(command)) : [];
  const sdk = listed.find(({ name }) => name === "fastmcp") ?? (listed.length === 1 ? listed[0] : undefined) ?? null;
  const releases = matrix.sdks.filter((each) => each.package === sdk?.name);
  const release = releases.find(({ version }) => version[0] === sdk?.version?.[0]) ?? releases[0];
  const failures: { rule: string; subject?: string; revisions: string[]; reason: string }[] | undefined =
    release?.runs.find(({ transport }) => transport === report.server.transport)?.failures;
  const owned = (result: Result): Result => {
    const same = failures?.filter(({ rule, revisions }) => rule === result.rule && revisions.includes(result.revision));
    const findings = (result.findings ?? []).map((finding) => {
      const isSame = same?.some(({ subject = "" }) => subjectsCovering(finding.subject).includes(subject));
      const owner: Owner =
        result.level === "DEFECT"
          ? "server"
          : isSame
            ? "sdk"
            : failures || itemIn(finding.subject)
              ? "server"
              : "unknown";
      return { ...finding, owner };
    });
    const owner = OWNERS.find((each) => findings.some((finding) => finding.owner === each)) ?? "unknown";
    const reason = findings.some((finding) => finding.owner === "sdk") && same?.[0]?.reason;
    const sdks = release && reason && [{ name: release.name, version: release.version, reason }];
    return { ...result, findings, owner, ...(sdks && { sdks }) };
  };
  const results = report.results.map((result) => (result.status === "fail" ? owned(result) : result));
  return { ...report, server: { ...report.server, sdk }, results };
}
