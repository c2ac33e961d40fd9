import type { Client } from "./client.js";
import { LIST_KINDS, LISTS } from "./lists.js";
import type { RunSettings } from "./options.js";
import type { LateVerdict, Monitor, Needs, Probe } from "./rule.js";
import { samplePrompts, sampleResources } from "./samples.js";
import type { Score, Scorecard } from "./scorecard.js";

/** A piece of traffic that can be run again by itself. */
export interface Step {
  /** The lists come first, as most other steps build on them. */
  readonly turn: "lists" | "pipelined" | "calls" | NonNullable<Needs["turn"]>;
  /** The rule that it is for, if any. */
  readonly score?: Score;
  readonly run: (client: Client) => Promise<unknown>;
}

/** The traffic of any run, whichever rules were chosen: the report and the monitors need it. */
export function tourSteps(client: Client, { read }: RunSettings): Step[] {
  const kinds = LIST_KINDS.filter((kind) => client.declares(LISTS[kind].capability));
  const steps: Step[] = kinds.map((kind) => ({ turn: "lists", run: (current) => current.list(kind) }));
  if (read && client.declares("resources")) steps.push({ turn: "pipelined", run: sampleResources });
  if (read && client.declares("prompts")) steps.push({ turn: "pipelined", run: samplePrompts });
  return steps;
}

export function ruleSteps(
  card: Scorecard,
  client: Client,
  settings: RunSettings,
  defer: (score: Score, verdict: LateVerdict) => void,
): Step[] {
  const applies = (score: Score): boolean => score.applies(client.greeting.capabilities, settings);
  const step = (score: Score<Probe | Monitor>, run: Step["run"]): Step => ({
    turn: score.rule.needs?.turn ?? (score.rule.needs?.call ? "calls" : "pipelined"),
    score,
    run,
  });
  const provoking = card.of("monitor").filter((score) => "provoke" in score.rule && applies(score));
  const probes = card.of("probe").filter(applies);
  return [
    ...provoking.map((score) => step(score, async (current) => score.rule.provoke?.(current))),
    ...probes.map((score) =>
      step(score, async (current) => {
        const verdict = await score.rule.check({ ...score.judge, client: current, settings });
        if (verdict) defer(score, verdict);
        else score.pass();
      }),
    ),
  ];
}
