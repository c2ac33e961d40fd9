import { OWNERS, type Finding, type Owner, type Report, type Result } from "./report.js";
import { failuresOf, withFindings, type Failure } from "./summary.js";

/** The failures of one owner. A rule that has findings of two owners is in both shares. */
export interface Share {
  readonly owner: Owner;
  readonly heading: string;
  readonly failures: readonly Failure[];
}

/** With no SDK in sight, there is nobody but the author to tell. */
export function ownerOf({ owner = "unknown" }: Pick<Finding, "owner">, { server }: Pick<Report, "server">): Owner {
  return server.sdk ? owner : "server";
}

/** The author's first. */
export function sharesOf(report: Report, results: readonly Result[]): Share[] {
  return OWNERS.map((owner) => ({
    owner,
    heading: headingOf(owner, report),
    failures: failuresOf(withFindings(results, (finding) => ownerOf(finding, report) === owner)),
  })).filter(({ failures }) => failures.length > 0);
}

export function headingOf(owner: Owner, { server }: Pick<Report, "server">): string {
  if (!server.sdk) return "To fix";
  return { server: "Yours to fix", unknown: "Yours or the SDK's", sdk: "The SDK's, not your code" }[owner];
}

/** What the SDK does, in a sentence. */
export function sdkReason({ sdks, message }: Result): string {
  return sdks?.[0]?.reason ?? message;
}
