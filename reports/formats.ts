import type { FailOn } from "./gate.js";
import type { NamedReport } from "./report.js";

export interface RenderOptions {
  readonly failOn: FailOn;
  /** Whether long lists and long messages are shown whole. */
  readonly verbose: boolean;
  /** Whether the terminal shows each failure's exchange and reproduction, as it does when verbose. */
  readonly exchanges?: boolean;
  /** The run's flags, for a suggested command. Absent if they may not be shown. */
  readonly typed?: readonly string[] | undefined;
  readonly color: boolean;
  /** In columns. */
  readonly width: number;
}

export type FormatTable<Data> = Readonly<Record<string, () => Promise<(data: Data, options: RenderOptions) => string>>>;

/** Every `--format`. Each is loaded on demand, so that a run pays only for those it uses. */
export const FORMATS = {
  terminal: async () => (await import("./terminal/servers.js")).renderServers,
  json: async () => (await import("./json.js")).renderJsonReports,
  junit: async () => (await import("./junit.js")).renderJunit,
  sarif: async () => (await import("./sarif.js")).renderSarif,
  github: async () => (await import("./github.js")).renderGithub,
  markdown: async () => (await import("./markdown.js")).renderMarkdown,
  html: async () => (await import("./html/index.js")).renderHtml,
} as const satisfies FormatTable<readonly NamedReport[]>;

export const FORMAT_NAMES = Object.keys(FORMATS);
