import type { Client } from "./client.js";
import type { Clause } from "./clause.js";
import type { RunSettings } from "./options.js";
import type { Judge, LateVerdict, Monitor, Needs, Probe } from "./rule.js";
import { samplePrompts, sampleResources } from "./samples.js";
import type { Score, Scorecard } from "./scorecard.js";

/** A piece of traffic that can be run again by itself. */
export interface Step {
  readonly name: string;
  /** The lists come first, as most other steps build on them. */
  readonly turn: "lists" | "pipelined" | "calls" | NonNullable<Needs["turn"]>;
  /** The rule that it is for, if any. */
  readonly score?: Score;
  readonly run: (client: Client, fail: Judge<Clause>["fail"]) => Promise<LateVerdict | void>;
}

/** The traffic of any run, whichever rules were chosen: the report and the monitors need it. */
export function tourSteps(client: Client, { read }: RunSettings): Step[] {
  const samples = { resources: sampleResources, prompts: samplePrompts };
  return Object.entries(samples)
    .filter(([capability]) => read && client.declares(capability))
    .map(([kind, sample]) => ({
      name: `the contents of the ${kind}`,
      turn: "pipelined",
      run: async (current) => void (await sample(current)),
    }));
}

export function ruleSteps(card: Scorecard, client: Client, settings: RunSettings): Step[] {
  const applies = (score: Score): boolean => score.applies(client.greeting.capabilities, settings);
  const step = (score: Score<Probe | Monitor>, run: Step["run"]): Step => ({
    name: score.rule.id,
    turn: score.rule.needs?.call ? "calls" : (score.rule.needs?.turn ?? "pipelined"),
    score,
    run,
  });
  const provoking = card.of("monitor").filter((score) => "provoke" in score.rule && applies(score));
  const probes = card.of("probe").filter(applies);
  return [
    ...provoking.map((score) => step(score, async (current) => score.rule.provoke?.(current))),
    ...probes.map((score) =>
      step(score, (current, fail) => score.rule.check({ ...score.judge, fail, client: current, settings })),
    ),
  ];
}
