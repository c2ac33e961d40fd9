import type { Revision } from "../../schemas/revisions.js";
import { labelOf, mutantsOf, planted, specimensOf, type Mutant } from "./mutants.js";
import { oracleFor } from "./oracle.js";

/** Illegal mutants that fail no MUST on purpose. docs/architecture.md gives the reasons. */
const EXPLAINED = [
  /^tools\/list tools\.\*\.\w+putSchema\.properties\.\w+ boolean$/,
  /^prompts\/get messages\.\*\.content\.resource\.mimeType drop$/,
  /^server\/discover supportedVersions\.\* /,
  /^tasks\/list tasks\.\* drop$/,
];

/** The rules that fail as a MUST, and the mutants whose message never came up. */
async function tryOut(mutants: Mutant[], rule?: string) {
  const sent = new Set<Mutant>();
  const report = await mutants[0]?.specimen.run(planted(mutants, sent), { rule });
  const failed = report?.results.filter(({ status, level }) => status === "fail" && level === "MUST") ?? [];
  return { rules: failed.map((result) => result.rule), unsent: mutants.filter((mutant) => !sent.has(mutant)) };
}

/** Each is planted alone. The rule that caught the last one near it is tried first, as that needs little traffic. */
async function survivorsOf(illegal: Mutant[]): Promise<Mutant[]> {
  const likeliest = new Map<string, string>();
  const survivors: Mutant[] = [];
  for (const mutant of illegal) {
    const field = `${mutant.specimen.method} ${mutant.path[0]}`;
    if (likeliest.has(field) && (await tryOut([mutant], likeliest.get(field))).rules.length > 0) continue;
    const [rule] = (await tryOut([mutant])).rules;
    if (rule) likeliest.set(field, rule);
    else survivors.push(mutant);
  }
  return survivors;
}

const mayShareRun = ({ specimen: one }: Mutant, { specimen: other }: Mutant): boolean =>
  one.run === other.run && one.key !== other.key;

/** Each run has every rule and several mutants. One with a failure is halved, and what it never sent goes again. */
async function accusedOf(legal: Mutant[]): Promise<string[]> {
  const runs: Mutant[][] = [];
  for (const mutant of legal) {
    const room = runs.find((others) => others.every((other) => mayShareRun(mutant, other)));
    if (room) room.push(mutant);
    else runs.push([mutant]);
  }
  const accused: string[] = [];
  for (const mutants of runs) {
    const { rules, unsent } = await tryOut(mutants);
    const [only, second] = mutants;
    if (rules.length === 0 && unsent.length === 0) continue;
    if (only && !second) accused.push(`${labelOf(only)}: ${rules.join(", ") || "never sent"}`);
    else if (rules.length === 0 && unsent.length < mutants.length) runs.push(unsent);
    else runs.push(mutants.slice(0, mutants.length >> 1), mutants.slice(mutants.length >> 1));
  }
  return accused;
}

/** Tries every `stride`th mutant under a revision. The folder holds the schemas that decide what is legal. */
export async function tryMutants(folder: string, revision: Revision, stride = 1) {
  const specimens = await specimensOf(revision);
  const breaks = oracleFor(folder, revision, specimens);
  const mutants = specimens.flatMap(mutantsOf).filter((_, index) => index % stride === 0);
  const [illegal, legal]: [Mutant[], Mutant[]] = [[], []];
  for (const mutant of mutants) (breaks(mutant) ? illegal : legal).push(mutant);
  const survivors = (await survivorsOf(illegal)).map(labelOf);
  return {
    illegal: illegal.length,
    caught: illegal.length - survivors.length,
    unexplained: survivors.filter((label) => !EXPLAINED.some((known) => known.test(label))),
    legal: legal.length,
    accused: await accusedOf(legal),
  };
}
