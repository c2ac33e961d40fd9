import type { HostId, Transport } from "../reports/report.js";
import type { JsonObject } from "../schemas/json.js";
import type { Era, Revision } from "../schemas/revisions.js";
import { readShipped } from "../schemas/shipped.js";

/** What a host does about a feature of a server, mildest first. */
export const EFFECTS = [
  "kept",
  // It leaves a part of a schema out, but says it in a description.
  "described",
  "loosened",
  // The schema that the model gets forbids arguments that the server's allows.
  "narrowed",
  // It gives up on the modern era, and sends initialize.
  "falls-back",
  "tool-lost",
  "all-lost",
  "no-connection",
] as const;
export type Effect = (typeof EFFECTS)[number];

export interface Opening {
  /** The revision that it asks for in `initialize`, be that its first request or its fallback. */
  asks: Revision | null;
  /** Those under which it works with a server that speaks no other. Empty if it lacks the transport. */
  revisions: Revision[];
  /** The one that it uses when a server speaks them all. */
  prefers: Revision | null;
  capabilities: JsonObject;
}

/** By place in the list, or by the order of the names that the server gave. */
export type Survivor = "first" | "last" | "least" | "greatest" | "both";

/** Lengths are of the server's own name for a tool, when the user has given the server a name of three letters. */
export interface Naming {
  /** What the model calls the tool `echo` of the server `srv`. */
  example: string;
  /** What each ASCII character that it does not keep becomes. */
  substitutes: Record<string, string>;
  /** What each UTF-16 unit beyond ASCII becomes, or null if different names stay different. */
  nonAscii: string | null;
  /** Null if it has none. `kept` is what a cut leaves of each end, and null if the tool is dropped. */
  limit: { length: number; kept: { head: number; tail: number } | null } | null;
  /** Of two tools whose names are the same from the start, after substitution or after the cut. */
  survivor: Record<"duplicate" | "substituted" | "cut", Survivor>;
}

/** Null where the rig met no limit. */
export interface Limits {
  /** With more pages than this, it loses the rest or all. */
  pages: { count: number; loses: "rest" | "all" } | null;
  descriptionLength: number | null;
  /** In bytes of JSON. The parameters of a larger input schema lose their descriptions. */
  schemaSize: number | null;
  /** How many characters of a long text result reach the model. */
  resultLength: number | null;
  /** The longest of the start-up delays tried that it waits for by default. */
  waitsSeconds: number;
}

export interface MeasuredHost {
  id: HostId;
  version: string;
  openings: Record<Transport, Opening>;
  naming: Naming;
  limits: Limits;
  /** The ids of the features, by effect. One that is not named was kept. */
  effects: Record<Era, Partial<Record<Effect, string[]>>>;
  /** Whether each kind of content in a tool's result reaches the model. */
  results: Record<string, boolean>;
}

/** How the prediction fared on one published server. */
export interface ProvedServer {
  package: string;
  tools: number;
  /** By host, how many of them it really kept from the model, and for how many the prediction was wrong. */
  hosts: Partial<Record<HostId, { lost: number; wrong: number }>>;
}

export interface HostData {
  formatVersion: 1;
  /** The id of each feature that was tried. */
  features: string[];
  hosts: MeasuredHost[];
  proof: ProvedServer[];
}

/** Written by `npm run hosts -- --update`. */
export const MEASURED = JSON.parse(readShipped("hosts/data.json")) as HostData;

const EFFECT_BY_KEY = new Map<string, Effect>(
  MEASURED.hosts.flatMap(({ id, effects }) =>
    Object.entries(effects).flatMap(([era, byEffect]) =>
      EFFECTS.flatMap((effect) =>
        (byEffect[effect] ?? []).map((feature) => [`${id} ${era} ${feature}`, effect] as const),
      ),
    ),
  ),
);

export function effectOf({ id }: MeasuredHost, era: Era, feature: string): Effect {
  return EFFECT_BY_KEY.get(`${id} ${era} ${feature}`) ?? "kept";
}
