import type { Revision } from "../../schemas/revisions.js";
import { dig, objectOr, type JsonObject } from "../basics/json.js";
import { declares } from "../wire/capabilities.js";
import { ERROR } from "../wire/names.js";
import type { Exhibit } from "../wire/outcomes.js";
import type { Caller, PastStep, TriedStep } from "./caller.js";
import type { Trial } from "./trial.js";

/** A call that fails under one revision and works under one of the other era. */
export interface EraGap {
  readonly trial: Trial;
  /** With the calls that led up to it. */
  readonly exhibits: readonly Exhibit[];
  readonly worksUnder: Revision;
}

/** How a call went under one revision. */
export interface Sighting {
  /** It ends with the call. */
  readonly steps: readonly PastStep[];
  readonly state: "works" | "fails" | undefined;
}

const MOST_OF_A_TOOL = 3;
const URL_ELICITATION_REQUIRED = -32042;
const BLAMES_CLIENT =
  /capabilit|\bclient\b.{0,40}\b(?:support|lack|declare|cannot|can't|unable)|(?:supported|declared) by (?:the |this |your )?client|requires? a client/i;
const NAMES_ERA =
  /\b(?:2024-11-05|2025-03-26|2025-06-18|2025-11-25|2026-07-28|(?:protocol|MCP|spec) (?:version|revision)s?|(?:legacy|modern|older|newer|stateless) (?:MCP|clients?|protocol|era|sessions?|mode|connections?))\b/i;
/** SDKs name the revision too, when they stop a handler's own request or its input_required. */
const NAMES_MECHANISM =
  /\b(?:elicitation|sampling|roots|logging)\/|server.(?:to.client|initiated)|back.?channel|input.?required|cannot be sent|by the negotiated/i;

/** Undefined where the call shows neither, or where another rule has the cause. */
export function stateOf(trial: Trial): Sighting["state"] {
  const { result, outcome, exception, harm, loss, hangs, step } = trial;
  if (result) return "works";
  if (outcome === "ok" || exception || harm || (loss && !hangs)) return undefined;
  if (step.taskSupport === "required") return undefined;
  const { complaint = "" } = trial;
  // A tool may be meant for one era, and say so.
  if (NAMES_ERA.test(complaint) && !NAMES_MECHANISM.test(complaint)) return undefined;
  return rightlyBlamesClient(trial, trial.connection.clientCapabilities) ? undefined : "fails";
}

function rightlyBlamesClient({ answered, complaint = "" }: Trial, declared: JsonObject): boolean {
  const { error } = answered?.last ?? {};
  if (error?.code === URL_ELICITATION_REQUIRED) return true;
  if (error?.code === ERROR.missingCapability) return !holds(declared, dig(error.data, "requiredCapabilities"));
  if (!BLAMES_CLIENT.test(complaint)) return false;
  const named = ["elicit", "sampling", "roots"].filter((word) => complaint.toLowerCase().includes(word));
  const isNarrower = /sampling.{1,8}(?:tools|context)|\burl\b|\btasks?\b|extension/i.test(complaint);
  return (
    isNarrower || named.length === 0 || named.some((word) => !declares(declared, word.replace("elicit", "elicitation")))
  );
}

function holds(declared: unknown, required: unknown, isTop = true): boolean {
  const wanted = Object.entries(objectOr(required));
  if (isTop && wanted.length === 0) return false;
  return wanted.every(([key, inner]) => dig(declared, key) !== undefined && holds(dig(declared, key), inner, false));
}

/**
 * The differences that hold on fresh copies, twice under each era and in an order that no state on disk follows.
 * Each side has its sightings under the same keys.
 */
export async function confirmedGaps(
  callers: readonly [Caller, Caller],
  sightings: (revision: Revision) => ReadonlyMap<string, Sighting>,
): Promise<Map<Revision, EraGap[]>> {
  const [one, other] = callers;
  let gaps: { tool: string | undefined; steps: readonly PastStep[]; failing: Caller; last?: TriedStep[] }[] = [];
  for (const [key, here] of sightings(one.revision)) {
    const there = sightings(other.revision).get(key);
    const tool = here.steps.at(-1)?.step.name;
    if (!here.state || !there?.state || here.state === there.state) continue;
    if (gaps.filter((gap) => gap.tool === tool).length === MOST_OF_A_TOOL) continue;
    const [{ steps }, failing] = here.state === "works" ? [here, other] : [there, one];
    gaps.push({ tool, steps, failing });
  }
  for (const caller of [one, other, other, one]) {
    for (const gap of gaps) {
      const replayed = await caller.replay(gap.steps, () => false, { fresh: false });
      const last = replayed.at(-1);
      const isSame = last && stateOf(last.trial) === (caller === gap.failing ? "fails" : "works");
      if (!isSame) gaps = gaps.filter((each) => each !== gap);
      if (caller === gap.failing) gap.last = replayed;
    }
    await caller.close();
  }
  const gapsOf = (failing: Caller, { revision: worksUnder }: Caller): EraGap[] =>
    gaps.flatMap(({ last = [], ...gap }) => {
      const exhibits = last.flatMap(({ trial }) => trial.exhibits);
      return gap.failing === failing ? last.slice(-1).map(({ trial }) => ({ trial, exhibits, worksUnder })) : [];
    });
  return new Map([
    [one.revision, gapsOf(one, other)],
    [other.revision, gapsOf(other, one)],
  ]);
}
