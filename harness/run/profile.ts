import { isDeepStrictEqual } from "node:util";
import type { InterfaceVariant, ServerProfile, Transport } from "../../reports/report.js";
import { extensionsOf } from "../../schemas/extensions.js";
import { REVISIONS, type Revision } from "../../schemas/revisions.js";
import { dig, type JsonObject } from "../basics/json.js";
import { LIST_KINDS, LISTS } from "../client/lists.js";
import type { Survey } from "../survey/survey.js";
import { META } from "../wire/names.js";
import { resultIn, Unanswered } from "../wire/outcomes.js";
import type { RevisionRun } from "./revision-run.js";

/** Who the server is, going by the survey and by the session of the newest revision that was run. */
export function profileOf(survey: Survey, newest: RevisionRun | undefined, transport: Transport): ServerProfile {
  const greetings = [
    newest?.greeting.reply,
    survey.discovery.supported,
    ...survey.handshakes.map(({ answer }) => answer),
  ];
  const info = greetings.map((answer) => infoIn(resultIn(answer))).find(Boolean);
  const text = (field: string): string | null => {
    const value = dig(info, field);
    return typeof value === "string" ? value : null;
  };
  const { revisions, unasked, era } = survey;
  const { supported } = survey.discovery;
  const ignoresDiscovery =
    era === "legacy" && supported instanceof Unanswered && supported.kind === "silence" && !survey.failedFallback;
  const { tools = [], prompts = [], resources = [], resourceTemplates = [] } = newest?.listings ?? {};
  return {
    name: text("name"),
    version: text("version"),
    transport,
    era,
    revisions,
    unasked,
    ceiling: revisions.at(-1) ?? null,
    capabilities: newest?.greeting.capabilities ?? {},
    extensions: newest ? extensionsOf(newest.offer) : [],
    tools,
    prompts,
    resources,
    resourceTemplates,
    observations: [
      ...survey.observations,
      ...(ignoresDiscovery
        ? ["It ignores server/discover, so a dual-era client waits out a timeout before it falls back."]
        : []),
    ],
  };
}

/** One line for each kind of item, with the most that any revision left out. */
export function describeLeftOut(runs: ReadonlyMap<Revision, RevisionRun>): string[] {
  const fewestFirst = [...runs.values()]
    .flatMap(({ leftOut }) => [...leftOut])
    .sort(([, a], [, b]) => a.count - b.count);
  return [...new Map(fewestFirst)].map(
    ([what, { count, total }]) =>
      `Up to ${count} of its ${total} ${what} were left out for want of time. Those tried are spread over the list.`,
  );
}

/** Revisions that differ from the newest in the same way share one entry, so that no list is stored many times. */
export function variantsOf(runs: ReadonlyMap<Revision, RevisionRun>): InterfaceVariant[] {
  const newest = REVISIONS.flatMap((revision) => runs.get(revision) ?? []).at(-1);
  const found: { revisions: Revision[]; difference: Difference }[] = [];
  for (const revision of REVISIONS) {
    const run = runs.get(revision);
    if (!run || !newest || run === newest) continue;
    for (const difference of differencesOf(run, newest)) {
      const same = found.find((other) => isDeepStrictEqual(other.difference, difference));
      if (same) same.revisions.push(revision);
      else found.push({ revisions: [revision], difference });
    }
  }
  return found.map(({ revisions, difference }) => ({ revisions, ...difference }));
}

type Difference = Omit<InterfaceVariant, "revisions">;

/** One for each part, since revisions that agree on their tools may not on their capabilities. */
function differencesOf(run: RevisionRun, newest: RevisionRun): Difference[] {
  const { capabilities } = run.greeting;
  const differences: Difference[] = isDeepStrictEqual(capabilities, newest.greeting.capabilities)
    ? []
    : [{ capabilities }];
  for (const kind of LIST_KINDS) {
    const { key } = LISTS[kind];
    const byKey = ({ listings }: RevisionRun) =>
      new Map((listings[kind] ?? []).map((item) => [JSON.stringify(item[key] ?? null), item]));
    const [own, usual] = [byKey(run), byKey(newest)];
    const differing = [...own].filter(([name, item]) => !isDeepStrictEqual(item, usual.get(name)));
    const missing = [...usual].filter(([name]) => !own.has(name));
    if (differing.length > 0) differences.push({ [kind]: differing.map(([, item]) => item) });
    if (missing.length > 0) differences.push({ without: { [kind]: missing.map(([, item]) => item[key] ?? null) } });
  }
  return differences;
}

function infoIn(result: JsonObject | undefined): unknown {
  return dig(result, "_meta", META.serverInfo) ?? result?.serverInfo;
}
