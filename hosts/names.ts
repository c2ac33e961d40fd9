import type { Naming, Survivor } from "./measured.js";

/** The name before any cut. Where a host keeps names beyond ASCII apart in its own way, they stay as they are. */
export function substituted(name: string, { substitutes, nonAscii }: Naming): string {
  return name.replace(/\W/g, (unit) => (unit > "~" ? nonAscii : substitutes[unit]) ?? unit);
}

export function isTooLong(name: string, { limit }: Naming): boolean {
  return limit !== null && name.length > limit.length;
}

export interface Clash<Tool> {
  readonly loser: Tool;
  readonly winner: Tool;
  readonly stage: keyof Naming["survivor"];
}

function byPrecedence<Tool extends { readonly name: string }>(
  tools: readonly Tool[],
  survivor: Survivor,
): readonly Tool[] {
  const byName = survivor === "least" || survivor === "greatest";
  const ordered = byName ? tools.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name)) : tools;
  return survivor === "last" || survivor === "greatest" ? ordered.toReversed() : ordered;
}

/** The tools that a host drops because it ends up with one name for two. */
export function clashesAmong<Tool extends { readonly name: string }>(
  tools: readonly Tool[],
  naming: Naming,
): Clash<Tool>[] {
  const cut = (name: string): string => {
    const { kept } = naming.limit ?? {};
    return kept && isTooLong(name, naming)
      ? `${name.slice(0, kept.head)}…${name.slice(name.length - kept.tail)}`
      : name;
  };
  const stages: [Clash<Tool>["stage"], (name: string) => string][] = [
    ["duplicate", (name) => name],
    ["substituted", (name) => substituted(name, naming)],
    ["cut", (name) => cut(substituted(name, naming))],
  ];
  const clashes = new Map<Tool, Clash<Tool>>();
  for (const [stage, keyOf] of stages) {
    const survivor = naming.survivor[stage];
    if (survivor === "both") continue;
    const winners = new Map<string, Tool>();
    for (const tool of byPrecedence(tools, survivor)) {
      if (clashes.has(tool)) continue;
      const winner = winners.get(keyOf(tool.name));
      if (winner) clashes.set(tool, { loser: tool, winner, stage });
      else winners.set(keyOf(tool.name), tool);
    }
  }
  return [...clashes.values()];
}
