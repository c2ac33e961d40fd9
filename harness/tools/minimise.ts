import { quote, type JsonObject } from "../basics/json.js";
import { takenBy, type Caller, type PastStep, type Symptom, type TriedStep } from "./caller.js";
import { HELD_UP_MS } from "./calls.js";
import { inputsOf } from "./inputs.js";
import { fewest, least } from "./shrink.js";
import type { Trial } from "./trial.js";

const MOST = { recent: 8, shown: 12, launches: 80 } as const;

export interface Suspect {
  /** The calls on its copy of the server, ending with the one on which it showed. */
  readonly history: readonly PastStep[];
  readonly trial: Trial;
  /** Picks it out of what a replay shows. */
  readonly among: (tried: TriedStep) => Symptom | undefined;
}

export interface Minimal {
  readonly steps: readonly TriedStep[];
  readonly symptom: Symptom;
}

/**
 * The fewest steps and the least arguments that show a fault on a fresh copy, as far as there is time to look. Nothing,
 * if it does not come about again. `known` are steps that showed it under another revision.
 */
export async function minimise(
  caller: Caller,
  suspect: Suspect,
  deadline: number,
  known?: readonly PastStep[],
): Promise<Minimal | undefined> {
  const { trial, among } = suspect;
  const history = suspect.history.map((done, index, all) =>
    isSupplied(done, index, all) ? done : { ...done, step: { ...done.step, takes: [] } },
  );
  const isDear = trial.loss?.kind === "silence" || trial.harm?.kind === "silence" || trial.heldUpMs > HELD_UP_MS;
  let wasSwamped = false;
  let linger = false;
  let best: Minimal | undefined;
  let launches = 0;
  const shows = async (steps: readonly PastStep[], fresh = true): Promise<boolean> => {
    const isSpent = wasSwamped || performance.now() > deadline || (fresh && launches++ > MOST.launches);
    if (steps.length === 0 || !steps.every(isSupplied) || (isSpent && best)) return false;
    return replays(steps, fresh);
  };
  const replays = async (steps: readonly PastStep[], fresh = true): Promise<boolean> => {
    const replayed = await caller.replay(steps, (tried) => among(tried) !== undefined, { fresh, linger });
    const last = replayed.at(-1);
    const symptom = last && among(last);
    // Between a harmless size and the one that throws lie those that take all the time or memory there is.
    wasSwamped ||= !isDear && (last?.trial.loss?.excuse !== undefined || last?.trial.outcome === "timeout");
    if (symptom && fresh) best = { steps: replayed, symptom };
    return symptom !== undefined;
  };
  if (known && (await shows(known))) return best;

  const last = history.slice(-1);
  const withoutIds = last.filter(({ step }) => step.takes?.length).map(withPlainIds);
  const related = relatedTo(history);
  for (const start of [withoutIds, last, related.length > 1 ? related : []]) if (!best) await shows(start);
  // A server may die a moment after the call that did the harm.
  linger = !best && trial.harm?.kind === "ended";
  for (const start of [history.slice(-MOST.recent), history.length > MOST.recent ? history : []])
    if (!best) await shows(start);
  if (!best) return undefined;
  let steps: PastStep[] = await fewest<PastStep>(best.steps, shows);

  // One call that harms nothing can be tried again on the same copy.
  const fresh = steps.length > 1;
  const before = steps;
  for (const [index, done] of before.entries()) {
    const { step } = done;
    if (!step.generated || step.fault) continue;
    const inputs = await inputsOf(step);
    const taken = Object.entries(step.arguments).filter(([name]) => step.takes?.includes(name));
    const free = Object.fromEntries(Object.entries(step.arguments).filter(([name]) => !step.takes?.includes(name)));
    const others = steps;
    const withArguments = (args: JsonObject): PastStep[] =>
      others.with(index, { ...done, step: { ...step, arguments: { ...Object.fromEntries(taken), ...args } } });
    const isAllowed = (args: JsonObject): boolean =>
      inputs.isValid({ ...Object.fromEntries(taken), ...args }) === true && inputs.isSafe(args);
    const test = async (args: JsonObject): Promise<boolean> => isAllowed(args) && shows(withArguments(args), fresh);
    const shrunk = await least(free, inputs.base, test, isDear && !trial.exception);
    if (JSON.stringify(shrunk) !== JSON.stringify(free)) steps = withArguments(shrunk);
  }
  if ((trial.hangs && !trial.exception) || trial.harm?.kind === "silence") {
    // The tries were hurried, and one long silence may be chance.
    caller.bePatientWith(trial.step);
    return (await replays(steps)) ? best : undefined;
  }
  if (!fresh && steps !== before) await replays(steps);
  return best;
}

export function report({ steps, symptom }: Minimal): void {
  const earlier = steps.slice(-MOST.shown, -1);
  const last = steps.at(-1)?.trial;
  const isAboutCall = last?.exhibits.every((exhibit) => symptom.exhibits.includes(exhibit));
  const calls = (isAboutCall ? earlier : steps.slice(-MOST.shown)).map(
    ({ step }) => `${quote(step.name)} with ${quote(step.arguments, 200)}`,
  );
  const stop = /[.!?]$/.test(symptom.message) ? "" : ".";
  const cause =
    calls.length === 0 ? "" : `${stop} It shows ${isAboutCall ? "after" : "on"} a call of ${calls.join(", then ")}.`;
  const exhibits = [...earlier.flatMap(({ trial }) => trial.exhibits), ...(last?.exhibits ?? []), ...symptom.exhibits];
  symptom.report(symptom.message + cause, [...new Set(exhibits)]);
}

function gives(done: PastStep, id: string): boolean {
  return done.ids.some(({ value }) => String(value) === id) && !takenBy(done).includes(id);
}

/** A server that keeps its data would show the fault for the old id, though the steps alone would not for a reader. */
function isSupplied(done: PastStep, index: number, steps: readonly PastStep[]): boolean {
  return takenBy(done).every((id) => steps.slice(0, index).findLast((earlier) => gives(earlier, id)));
}

/** The last step, and before it those that made or used its ids. */
function relatedTo(history: readonly PastStep[]): PastStep[] {
  const wanted = new Set<string>();
  const related = history.toReversed().filter((done, index) => {
    const isRelated = index === 0 || [...wanted].some((id) => takenBy(done).includes(id) || gives(done, id));
    for (const id of isRelated ? wanted : []) if (gives(done, id)) wanted.delete(id);
    for (const id of isRelated ? takenBy(done) : []) wanted.add(id);
    return isRelated;
  });
  return related.toReversed();
}

function withPlainIds({ step, ids }: PastStep): PastStep {
  const { takes = [], ...plain } = step;
  const { base } = step;
  const args = Object.entries(step.arguments).flatMap(([name, value]) =>
    takes.includes(name) ? (name in base ? [[name, base[name]] as const] : []) : [[name, value] as const],
  );
  return { step: { ...plain, arguments: Object.fromEntries(args) }, ids };
}
