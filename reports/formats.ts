import type { FailOn } from "./gate.js";
import type { Report } from "./report.js";

export interface RenderOptions {
  readonly failOn: FailOn;
  /** Whether long lists and long messages are shown whole. */
  readonly verbose: boolean;
  readonly color: boolean;
  /** In columns. */
  readonly width: number;
}

type Render = (report: Report, options: RenderOptions) => string;

/** Every `--format`. Each is loaded on demand, so that a run pays only for those it uses. */
export const FORMATS = {
  terminal: async () => (await import("./terminal/index.js")).renderTerminal,
  json: async () => (await import("./json.js")).renderJson,
} as const satisfies Record<string, () => Promise<Render>>;

export type FormatName = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS).filter((name): name is FormatName => name in FORMATS);
