import { groupBy } from "../summary.js";
import type { InterfaceVariant, Report, Revision } from "../report.js";
import type { Change } from "./comparison.js";

/** What the clients of one revision saw before and see now, as each side's departures from its newest revision. */
export interface View {
  readonly revision: Revision;
  readonly before: readonly InterfaceVariant[];
  readonly after: readonly InterfaceVariant[];
  /**
   * `gained`: the revision is new, and is held against the newest that its clients could use before.
   * `assumed`: the old report does not hold this revision's interface, so its newest stands in.
   */
  readonly basis: "known" | "gained" | "assumed";
}

export function viewsOf(before: Report, after: Report): View[] {
  const under = ({ server }: Report, revision: Revision) =>
    server.variants?.filter(({ revisions }) => revisions.includes(revision)) ?? [];
  const views = knownIn(after)
    .filter((revision) => before.judged.includes(revision))
    .map((revision): View => ({
      revision,
      before: under(before, revision),
      after: under(after, revision),
      basis: knownIn(before).includes(revision) ? "known" : "assumed",
    }));
  const revision = after.judged.at(-1);
  if (!revision) return views;
  const newest = { revision, before: [], after: [] };
  if (!views.some(({ basis }) => basis === "known"))
    return [...views.filter((view) => view.revision !== revision), { ...newest, basis: "known" }];
  const isGained = before.server.revisions.every((had) => had < revision) && !before.server.unasked.includes(revision);
  return isGained ? [...views, { ...newest, basis: "gained" }] : views;
}

/** The revisions whose interface the report holds. */
export function knownIn({ server, judged }: Report): Revision[] {
  return server.variants ? judged : judged.slice(-1);
}

/** One change for what several views show. It names its revisions unless every view that was compared in full has it. */
export function merged(found: readonly (readonly [Change, View])[], views: readonly View[]): Change[] {
  const groups = groupBy(found, ([{ kind, path, message }]) => JSON.stringify([kind, path, message]));
  return [...groups.values()].map((group) => {
    const [change] = group.at(-1) ?? group[0];
    const showing = new Set(group.map(([, view]) => view));
    const isGeneral = views.every((view) => view.basis === "assumed" || showing.has(view));
    return isGeneral ? change : { ...change, revisions: [...showing].map(({ revision }) => revision).sort() };
  });
}
