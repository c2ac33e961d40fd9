import { revisionsIn } from "../../schemas/revisions.js";
import { withApp, type App } from "../reference/apps.js";
import type { Setup } from "./judge.js";

/** A case with one view in a browser. The browser's part is the same under every revision. */
export function rendering(app: App = {}, settings: Setup = {}) {
  const under = revisionsIn({ since: "2025-11-25" });
  return { plant: withApp(app), settings: { render: true, spec: under, timeoutMs: 5000, ...settings }, under };
}

export const SOUND_VIEW = rendering();
