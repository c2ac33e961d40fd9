import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { objectOr, type JsonObject } from "../../../schemas/json.js";
import { eraOf, REVISIONS, type Era } from "../../../schemas/revisions.js";
import { EFFECTS, type Effect, type MeasuredHost } from "../../measured.js";
import type { Feature } from "../features/feature.js";
import { FEATURES } from "../features/index.js";
import type { Host } from "../launch.js";
import type { OfferedTool } from "../model-apis.js";
import { LEGACY_ONLY, runTrials, type Outcome, type Trial } from "../trial.js";

const TOOLS_PER_SERVER = 8;
const OPENING = new Set(["server/discover", "initialize", "notifications/cancelled"]);

/** A server with a plain tool, then one for each feature. In the modern era it can be fallen back on. */
export function trialOf(features: readonly Feature[], era: Era): Trial {
  return {
    transport: features[0]?.transport,
    revisions: era === "legacy" ? LEGACY_ONLY : REVISIONS,
    tools: [{}, ...features.map(({ tool = {} }) => tool)],
    plants: features.flatMap(({ plants }) => plants?.(era) ?? []),
  };
}

export function triedIn({ openings }: Pick<MeasuredHost, "openings">, era: Era): Feature[] {
  return FEATURES.filter(
    (feature) =>
      (feature.era ?? era) === era &&
      openings[feature.transport ?? "stdio"].revisions.some((revision) => eraOf(revision) === era),
  );
}

export async function measureEffects(
  host: Host,
  features: readonly Feature[],
  era: Era,
): Promise<MeasuredHost["effects"][Era]> {
  const found = new Map<Feature, Effect>();
  const run = async (groups: Feature[][]): Promise<void> => {
    const outcomes = await runTrials(
      host,
      groups.map((group) => trialOf(group, era)),
    );
    outcomes.forEach((outcome, at) =>
      groups[at]?.forEach((feature, index) => found.set(feature, effectIn(outcome, index + 1, feature, era))),
    );
  };
  const unsettled = (): Feature[][] =>
    features.filter((feature) => !concernsOneTool(found.get(feature))).map((feature) => [feature]);

  // Tools share a server at first. A feature that costs more than its own tool is then tried alone, and twice.
  // One bad output schema can make a host discard them all, which would hide the next.
  const sharing = features.filter(({ plants, transport, tool }) => !plants && !transport && !tool?.outputSchema);
  const groupCount = Math.ceil(sharing.length / TOOLS_PER_SERVER);
  await run(
    Array.from({ length: groupCount }, (_, at) => sharing.slice(at * TOOLS_PER_SERVER, (at + 1) * TOOLS_PER_SERVER)),
  );
  await run(unsettled());
  const first = new Map(found);
  await run(unsettled());
  for (const [feature, effect] of first) {
    const again = found.get(feature) ?? effect;
    if (again !== effect)
      console.error(`${host.id}: "${feature.id}" was ${effect}, then ${again}. The one that load explains is dropped.`);
    if (rankOf(effect) < rankOf(again)) found.set(feature, effect);
  }
  const idsWith = (effect: Effect) => features.filter((feature) => found.get(feature) === effect).map(({ id }) => id);
  const entries = EFFECTS.map((effect) => [effect, idsWith(effect)] as const);
  return Object.fromEntries(entries.filter(([effect, ids]) => effect !== "kept" && ids.length > 0));
}

/** A busy machine makes a host give up on a server, or on the modern era, but never makes it do better. */
function rankOf(effect: Effect): number {
  return effect === "falls-back" ? EFFECTS.indexOf("all-lost") + 0.5 : EFFECTS.indexOf(effect);
}

function concernsOneTool(effect: Effect | undefined): boolean {
  return effect !== undefined && !["falls-back", "all-lost", "no-connection"].includes(effect);
}

function effectIn({ offered, sent, revision }: Outcome, index: number, feature: Feature, era: Era): Effect {
  const [plain, tool] = [offered[0], offered[index]];
  if (!plain) return sent.some(({ method }) => !OPENING.has(method)) ? "all-lost" : "no-connection";
  if (revision && eraOf(revision) !== era) return "falls-back";
  if (!tool) return "tool-lost";
  const { valid, invalid, annotation } = feature;
  if (valid && !allows(tool.schema, valid)) return "narrowed";
  const loosened = invalid && allows(tool.schema, invalid);
  const unannotated = annotation && !JSON.stringify(tool.schema).includes(`"${annotation}":`);
  if (!loosened && !unannotated) return "kept";
  return proseIn(tool) > proseIn(plain) ? "described" : "loosened";
}

function allows(schema: unknown, args: JsonObject): boolean {
  const { $schema: _, ...rest } = objectOr(schema);
  const Validator = JSON.stringify(rest).includes('"items":[') ? Ajv : Ajv2020;
  return new Validator({ strict: false, validateSchema: false, logger: false }).validate(rest, args);
}

/** The samples describe nothing, so what goes beyond the plain tool's is the host's. */
function proseIn({ description, schema }: OfferedTool): number {
  return description.split("\n").length + JSON.stringify(schema).split('"description":').length;
}
