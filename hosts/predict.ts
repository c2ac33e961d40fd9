import { errorIn, Unanswered, type Survey } from "../harness/api.js";
import { revisionList } from "../reports/phrases.js";
import { HOST_IDS, type HostId, type Transport } from "../reports/report.js";
import { byText } from "../reports/summary.js";
import { eraOf, isRevision, type Era, type Revision } from "../schemas/revisions.js";
import { visitOf, type ListedTool, type Sign, type Visit } from "./contact-traits.js";
import { lossesIn, narrowedIn, withheldIn, type Loss } from "./losses.js";
import { effectOf, MEASURED, type MeasuredHost, type Opening } from "./measured.js";

/** What one host will make of a server. */
export interface Prediction {
  readonly host: MeasuredHost;
  /** The era in which it connects, or would. */
  readonly era: Era;
  /** Under the host's revision or, if the run left that out, the nearest. */
  readonly visit: Visit;
  readonly signs: readonly Sign[];
  readonly losses: readonly Loss[];
  readonly narrowed: readonly Loss[];
  readonly connects: boolean;
  readonly lost: readonly ListedTool[];
  /** Why the run cannot say, if so. */
  readonly unknown?: string;
}

/** The rules and the report ask about the same survey, and its tools are read once. */
const visits = new WeakMap<Survey, Map<Revision, Visit>>();

/** Empty if the server was not opened. */
export function predict(survey: Survey, transport: Transport, ids: readonly HostId[] = HOST_IDS): Prediction[] {
  const predictions: Prediction[] = [];
  for (const host of MEASURED.hosts.filter(({ id }) => ids.includes(id))) {
    const prediction = predictFor(host, survey, transport);
    if (prediction) predictions.push(prediction);
  }
  return predictions;
}

function predictFor(host: MeasuredHost, survey: Survey, transport: Transport): Prediction | undefined {
  const opening = host.openings[transport];
  const [first, fallback] = revisionsTried(opening, survey);
  const attempt = (revision: Revision | undefined): Prediction | undefined => {
    const visit = nearestVisit(survey, revision);
    if (!visit) return undefined;
    const era = eraOf(revision ?? visit.revision);
    const signs = [...(era === "legacy" ? signsOfHandshake(opening, survey, transport) : []), ...visit.signs];
    const tools = visit.tools ?? [];
    const withheld = withheldIn(tools, survey.bareTools, opening);
    const hidden = new Set(withheld.map(({ culprit }) => culprit));
    const offered = { ...visit, tools: tools.filter((tool) => !hidden.has(tool)) };
    const all = revision
      ? [...lossesIn(offered, signs, host, era), ...withheld]
      : [mismatchOf(opening, survey, transport, visit)];
    const losses = all.filter(({ costs }) => costs === "connection" || tools.length > 0).sort(worstFirst);
    const connects = losses[0]?.costs !== "connection";
    const costly = new Set(losses.flatMap(({ costs }) => (typeof costs === "string" ? [] : costs)));
    const lost = typeof losses[0]?.costs === "string" ? tools : tools.filter((tool) => costly.has(tool));
    const prediction = { host, era, visit, signs, losses, narrowed: narrowedIn(tools, host, era), connects, lost };
    if (!revision && opening.revisions.some((one) => survey.unasked.includes(one) && !isRuledOut(one, survey)))
      return { ...prediction, unknown: "the run left out the revisions that it speaks" };
    return connects && !visit.tools ? { ...prediction, unknown: "the tool list was not read to its end" } : prediction;
  };
  const prediction = attempt(first);
  const fallsBack = prediction?.signs.some(({ feature }) => effectOf(host, prediction.era, feature) === "falls-back");
  return fallsBack && fallback ? attempt(fallback) : prediction;
}

/** In order: the modern one, then the legacy one that it asks for or is offered. */
function revisionsTried({ revisions, asks }: Opening, survey: Survey): Revision[] {
  const common = revisions.filter((revision) => survey.revisions.includes(revision));
  const offered = survey.handshakes.find(({ asked }) => asked === asks)?.offered;
  const legacy = common.filter((revision) => eraOf(revision) === "legacy");
  const agreed = [offered, asks].find((revision) => legacy.some((one) => one === revision)) ?? legacy.at(-1);
  return [common.findLast((revision) => eraOf(revision) === "modern"), agreed].filter(isRevision);
}

/** A server that refuses `initialize` for one revision and serves the modern one has no legacy era. */
function isRuledOut(revision: Revision, { realHandshakes }: Survey): boolean {
  return (
    eraOf(revision) === "legacy" && realHandshakes.length > 0 && realHandshakes.every(({ answer }) => errorIn(answer))
  );
}

function nearestVisit(survey: Survey, wanted: Revision | undefined): Visit | undefined {
  const contacts = [...survey.contacts].sort(([a], [b]) => byText(b, a));
  const [revision, contact] =
    contacts.find(([one]) => one === wanted) ??
    contacts.find(([one]) => wanted && eraOf(one) === eraOf(wanted)) ??
    contacts[0] ??
    [];
  if (!revision || !contact) return undefined;
  const known = visits.get(survey) ?? new Map<Revision, Visit>();
  const visit = known.get(revision) ?? visitOf(revision, contact);
  visits.set(survey, known.set(revision, visit));
  return visit;
}

function signsOfHandshake({ asks }: Opening, { handshakes, failedFallback }: Survey, transport: Transport): Sign[] {
  const signs: Sign[] = [];
  const answer = handshakes.find(({ asked }) => asked === asks)?.answer;
  if (answer && errorIn(answer)) signs.push({ feature: "no counter-offer", exhibit: answer, page: 0 });
  if (failedFallback && transport === "stdio") {
    const exits = failedFallback instanceof Unanswered && failedFallback.kind === "ended";
    const feature = exits ? "exit on discover" : "initialize refused after discover";
    signs.push({ feature, exhibit: failedFallback, page: 0 });
  }
  return signs;
}

function mismatchOf({ revisions }: Opening, survey: Survey, transport: Transport, { opening }: Visit): Loss {
  const why =
    revisions.length === 0
      ? `it has no ${transport.toUpperCase()} transport`
      : `the server speaks only ${revisionList(survey.revisions)}, and the host ${revisionList(revisions)}`;
  return { cause: "no common revision", costs: "connection", why, exhibit: opening };
}

function worstFirst(a: Loss, b: Loss): number {
  const weightOf = ({ costs }: Loss): number => (costs === "connection" ? 2e9 : costs === "all" ? 1e9 : costs.length);
  return weightOf(b) - weightOf(a);
}
