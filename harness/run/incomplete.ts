import type { Diagnosis } from "../../reports/report.js";
import type { Revision } from "../../schemas/revisions.js";
import { LISTS, type ListKind } from "../client/lists.js";

/** Something that applies to the server and was not judged. */
export interface Gap {
  /** A rule's id, or words such as `the tools`. */
  readonly what: string;
  readonly isRule?: true;
  readonly revision: Revision;
  readonly why: string;
}

const REASONS_SHOWN = 4;

const FIXES: readonly [RegExp, string][] = [
  [/limits the rate/, "Lift the rate limit for this client, or check less at a time, as with --spec latest."],
  [/other credentials/, "Give --header a token that is good for every request, and for the whole run."],
  [/^wrong tokens were/, "Leave out any other credential. If only some tools need a token, --skip these rules."],
  [/--timeout/, "Raise --timeout, or give the tool arguments with which it ends sooner."],
  [/^--render/, "Install what it needs, or leave out --render."],
  [/had not ended/, "Leave nextCursor out on the last page. If the list is truly that long, --skip its topic."],
  [/list got error/, "Give the server what its lists need, such as its database or keys, or --skip the list's topic."],
];

/** A list whose topic was left out is not missed. */
export function gapInList(kind: ListKind, why: string, revision: Revision, rules: readonly { id: string }[]): Gap[] {
  const { capability, noun } = LISTS[kind];
  return rules.some(({ id }) => id.startsWith(`${capability}/`)) ? [{ what: `the ${noun}s`, revision, why }] : [];
}

/** One account of all that a run missed, by cause. */
export function diagnoseGaps(gaps: readonly Gap[]): Diagnosis | undefined {
  if (gaps.length === 0) return undefined;
  const reasons = [...new Set(gaps.map(({ why }) => why))];
  const lines = reasons.slice(0, REASONS_SHOWN).map((why) => {
    const own = gaps.filter((gap) => gap.why === why);
    const revisions = [...new Set(own.map(({ revision }) => revision))].sort();
    return `Missed ${listOf(own)} under ${revisions.join(", ")}: ${why.replace(/^The /, "the ").replace(/\.$/, "")}.`;
  });
  const more =
    reasons.length > REASONS_SHOWN ? [`${reasons.length - REASONS_SHOWN} more causes follow from the results.`] : [];
  const fixes = FIXES.filter(([pattern]) => reasons.some((why) => pattern.test(why))).map(([, fix]) => fix);
  return {
    cause: "incomplete",
    message: ["Not everything that applies was judged.", ...lines, ...more].join(" "),
    fix: fixes.join(" ") || "See the server's log for the cause, and run the check again.",
    evidence: [],
  };
}

function listOf(gaps: readonly Gap[]): string {
  const named = (isRule?: true): string[] => [
    ...new Set(gaps.filter((gap) => gap.isRule === isRule).map(({ what }) => what)),
  ];
  const rules = named(true);
  const parts = [...named(), ...(rules.length > 3 ? [`${rules.length} rules`] : rules)];
  return new Intl.ListFormat("en-GB").format(parts);
}
