import type { Clause } from "../rules/clause.js";
import type { Judge, LateVerdict, Probe, Rule } from "../rules/rule.js";
import { allTraffic, trafficBefore, type Traffic } from "../rules/traffic.js";
import { allowsCalls } from "../tools/calls.js";
import type { Score, Scorecard } from "./scorecard.js";
import type { TrafficRuns } from "./traffic-runs.js";

const TURNS = ["pipelined", "ordered", "calls", "harmful", "final"] as const;

/** Something to send that can be run again by itself. */
export interface Step {
  readonly name: string;
  /** The lists come first, as most other steps build on them. */
  readonly turn: "lists" | (typeof TURNS)[number];
  /** The probe that it is, if any. */
  readonly probe?: Score<Probe>;
  /** The rules that cannot be judged if it is stopped. */
  readonly scores: readonly Score[];
  /** It asks for something real, so the run is incomplete if credentials keep it out. */
  readonly isReal?: boolean;
  readonly run: (fail: Judge<Clause>["fail"]) => Promise<LateVerdict | void>;
}

/** One for each piece of traffic that a rule which applies uses, and one for each probe. */
export function stepsFor(card: Scorecard, runs: TrafficRuns, wanted: (rule: Rule) => boolean = () => true): Step[] {
  const { client, settings } = runs.context;
  const hasCalls = allowsCalls(settings.calls);
  const scores = card.sending.filter(
    (score) => wanted(score.rule) && score.applies(client.greeting.capabilities, settings),
  );
  const users = new Map<Traffic, Score[]>();
  for (const score of scores)
    for (const traffic of trafficBefore(score.rule)) users.set(traffic, [...(users.get(traffic) ?? []), score]);
  for (const traffic of users.keys())
    if (traffic === allTraffic || (traffic.needs?.call && !hasCalls)) users.delete(traffic);

  const trafficSteps = [...users].map(([traffic, using]): Step => ({
    name: traffic.name,
    turn: turnOf(traffic, hasCalls),
    // A probe meets what stopped its traffic in its own step.
    scores: using.filter(({ rule }) => rule.kind !== "probe"),
    isReal: traffic.needs?.read === true && using.some((score) => card.scores.includes(score)),
    run: async () => void (await runs.run(traffic)),
  }));
  const probeSteps = scores.filter(isProbe).map((probe): Step => ({
    name: probe.rule.id,
    turn: turnOf(probe.rule, hasCalls),
    probe,
    scores: [probe],
    run: async (fail) => probe.rule.check({ ...(await runs.contextFor(probe.rule)), ...probe.judge, fail }),
  }));
  return [...trafficSteps, ...probeSteps];
}

function isProbe(score: Score): score is Score<Probe> {
  return score.rule.kind === "probe";
}

/** Nothing runs sooner than what it uses. */
function turnOf(sender: Probe | Traffic, hasCalls: boolean): Step["turn"] {
  const turns = [sender, ...trafficBefore(sender)].map(({ needs }) => (needs?.call ? "calls" : needs?.turn));
  if (turns.includes("afterCalls")) turns.push(hasCalls ? "calls" : "ordered");
  return TURNS.findLast((turn) => turns.some((own) => own === turn)) ?? "pipelined";
}
