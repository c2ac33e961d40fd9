/** Oldest first. The names are ISO dates, so they compare as strings. */
export const REVISIONS = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28"] as const;

export type Revision = (typeof REVISIONS)[number];

/** Legacy revisions open with `initialize`; modern ones carry their context in each request's `_meta`. */
export type Era = "legacy" | "modern";

/** A range of revisions. Both ends are inclusive, and a missing end is open. */
export interface Span {
  readonly since?: Revision;
  readonly until?: Revision;
}

export const LEGACY = { until: "2025-11-25" } as const satisfies Span;
export const MODERN = { since: "2026-07-28" } as const satisfies Span;

export const NEWEST_MODERN: Revision = REVISIONS.reduce((_older, newer) => newer);

export function isRevision(value: unknown): value is Revision {
  return REVISIONS.some((revision) => revision === value);
}

export function modernRevision(version: unknown): Revision | undefined {
  return revisionsIn(MODERN).find((revision) => revision === version);
}

export function within(revision: Revision, { since = revision, until = revision }: Span): boolean {
  return since <= revision && revision <= until;
}

export function revisionsIn(span: Span): Revision[] {
  return REVISIONS.filter((revision) => within(revision, span));
}

export function eraOf(revision: Revision): Era {
  return within(revision, MODERN) ? "modern" : "legacy";
}
