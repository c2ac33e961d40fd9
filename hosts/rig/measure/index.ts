import type { MeasuredHost } from "../../measured.js";
import type { Host } from "../launch.js";
import { measureEffects, triedIn } from "./effects.js";
import { measureLimits } from "./limits.js";
import { measureNaming } from "./naming.js";
import { measureOpenings } from "./openings.js";
import { measureResults } from "./results.js";

export async function measure(host: Host): Promise<MeasuredHost> {
  const { id, version } = host;
  const openings = await measureOpenings(host);
  return {
    id,
    version,
    openings,
    naming: await measureNaming(host),
    results: await measureResults(host),
    limits: await measureLimits(host),
    effects: {
      legacy: await measureEffects(host, triedIn({ openings }, "legacy"), "legacy"),
      modern: await measureEffects(host, triedIn({ openings }, "modern"), "modern"),
    },
  };
}
