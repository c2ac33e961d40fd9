import { quote, subjectOf, type Exhibit, type Survey } from "../harness/api.js";
import type { Era } from "../schemas/revisions.js";
import type { ListedTool, Sign, Visit } from "./contact-traits.js";
import { about } from "./features.js";
import { effectOf, type MeasuredHost, type Opening } from "./measured.js";
import { clashesAmong, isTooLong } from "./names.js";

/** One reason why a host does not connect, or keeps tools from the model. */
export interface Loss {
  /** A feature's id, or a name for the limit that it meets. Baselines store it. */
  readonly cause: string;
  /** What it costs: the connection, every tool, or these. A tool that is only narrowed costs none. */
  readonly costs: "connection" | "all" | readonly ListedTool[];
  /** A clause that reads on after a colon. */
  readonly why: string;
  /** The tool at fault, and the place in it. */
  readonly culprit?: ListedTool;
  readonly path?: string;
  readonly exhibit?: Exhibit | undefined;
}

const CAPABILITY_WORDS = { sampling: /sampl/i, elicitation: /elicit/i, roots: /roots/i };

const CLASHES = {
  duplicate: { cause: "duplicate name", how: "has the same name as" },
  substituted: { cause: "name clash", how: "ends up with the same name as" },
  cut: { cause: "name length", how: "is cut to the same name as" },
} as const;

export function lossesIn(visit: Visit, signs: readonly Sign[], host: MeasuredHost, era: Era): Loss[] {
  const { count = Infinity, loses } = host.limits.pages ?? {};
  const tools = visit.tools ?? [];
  const read = tools.filter(({ page }) => page < count);
  const losses: Loss[] = [];
  for (const { feature, exhibit } of signs.filter(({ page }) => page < count)) {
    const effect = effectOf(host, era, feature);
    // With no revision to fall back on, that is the end too.
    const costs = effect === "all-lost" ? "all" : ["no-connection", "falls-back"].includes(effect) && "connection";
    if (costs) losses.push({ cause: feature, costs, why: `the server has ${about(feature).what}`, exhibit });
  }
  const unread = tools.filter(({ page }) => page >= count);
  if (unread.length > 0) {
    const why =
      loses === "all"
        ? `it gives up on a list of over ${count} pages`
        : `it reads only the first ${count === 1 ? "page" : `${count} pages`}`;
    losses.push({ cause: "pages", costs: loses === "all" ? "all" : unread, why, exhibit: visit.pages[count] });
  }
  const ofTools = read.flatMap((tool) => lossIn(tool, host, era) ?? []);
  const dropped = new Set(ofTools.map(({ culprit }) => culprit));
  const named = read.filter((tool) => !dropped.has(tool));
  const clashes = clashesAmong(named, host.naming).map(({ loser, winner, stage }): Loss => {
    const { cause, how } = CLASHES[stage];
    const other = stage === "duplicate" ? "another" : quote(winner.name, 200);
    return { cause, costs: [loser], why: `${nameOf(loser)} ${how} ${other}`, culprit: loser };
  });
  return [...losses, ...ofTools, ...clashes];
}

/**
 * The tools that the server keeps from a host that lacks a capability. A run shows only that a tool needs some
 * capability, so which one is taken from its name or description.
 */
export function withheldIn(tools: readonly ListedTool[], bare: Survey["bareTools"], { capabilities }: Opening): Loss[] {
  const forAll = new Set(bare?.map(({ name }) => name));
  return (bare ? tools : []).flatMap((tool) => {
    if (forAll.has(tool.name)) return [];
    const namedIn = (text: unknown): string[] =>
      Object.entries(CAPABILITY_WORDS).flatMap(([name, word]) =>
        typeof text === "string" && word.test(text) ? name : [],
      );
    const named = [namedIn(tool.name), namedIn(tool.definition.description)].find(({ length }) => length > 0) ?? [];
    if (named.length === 0 || named.some((name) => name in capabilities)) return [];
    const why = `the server lists ${nameOf(tool)} only for a client with ${named.join(" or ")}`;
    return { cause: "client capability", costs: [tool], why, culprit: tool };
  });
}

/** The worst that one tool's definition costs. */
function lossIn(tool: ListedTool, host: MeasuredHost, era: Era): Loss | undefined {
  for (const effect of ["all-lost", "tool-lost"]) {
    const [cause, path] = [...tool.traits].find(([feature]) => effectOf(host, era, feature) === effect) ?? [];
    if (cause) return { ...faultOf(tool, cause, path), costs: effect === "all-lost" ? "all" : [tool] };
  }
  const { limit } = host.naming;
  if (!limit || limit.kept || !isTooLong(tool.name, host.naming)) return undefined;
  const why = `${nameOf(tool)} has a name of ${tool.name.length} characters, where ${limit.length} fit`;
  return { cause: "name length", costs: [tool], why, culprit: tool };
}

/** Where the schema that the model gets forbids what the server's allows. */
export function narrowedIn(tools: readonly ListedTool[], host: MeasuredHost, era: Era): Loss[] {
  return tools.flatMap((tool) =>
    [...tool.traits].flatMap(([feature, path]) =>
      effectOf(host, era, feature) === "narrowed" ? { ...faultOf(tool, feature, path), costs: [] } : [],
    ),
  );
}

function faultOf(tool: ListedTool, cause: string, path = ""): Omit<Loss, "costs"> {
  const { what } = about(cause);
  return {
    cause,
    why: `${nameOf(tool)} has ${what}${what.endsWith(` ${path}`) ? "" : ` (${path})`}`,
    culprit: tool,
    path,
  };
}

function nameOf({ definition }: ListedTool): string {
  return subjectOf("tools", definition);
}
