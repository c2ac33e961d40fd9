import type { RunSettings } from "../basics/settings.js";
import { derivedSubject } from "../rules/subject.js";
import type { ServerCopy, Symptom } from "../tools/caller.js";
import type { Target } from "../transports/target.js";
import { watch } from "./monitoring.js";
import type { RevisionRun } from "./revision-run.js";

/** A fresh copy of the server under a run's revision. Its monitors' findings are held back, to be shrunk first. */
export async function openCopy(
  run: RevisionRun,
  target: Target,
  settings: RunSettings,
): Promise<ServerCopy | undefined> {
  await target.restart?.();
  const client = await run.reopen(true);
  if (!client) return undefined;
  const held = new Map<string, Symptom>();
  const monitoring = watch(run.card, client, settings, (score, named, message, ...exhibits) => {
    const subject = named || derivedSubject(exhibits, true);
    const key = `${score.rule.id} ${subject}`;
    const report: Symptom["report"] = (words, shown) => score.judge.fail(subject, words, ...shown);
    if (!held.has(key))
      held.set(key, { rule: score.rule.id, subject, message, exhibits, isKnown: score.has(subject), report });
  });
  return {
    client,
    async judge(trial) {
      if (trial) monitoring.observeTrial(trial);
      await monitoring.settled();
      const symptoms = [...held.values()];
      held.clear();
      return symptoms;
    },
  };
}
