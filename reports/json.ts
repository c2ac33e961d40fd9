import { printable } from "./escape.js";
import { FORMAT_VERSION, type NamedReport } from "./report.js";

/** Indented JSON that is also safe to show in a terminal or a CI log. */
export function renderJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2).split("\n").map(printable).join("\n")}\n`;
}

/** One report as it is, and those of a host config in a list. */
export function renderJsonReports(servers: readonly NamedReport[]): string {
  const [only] = servers;
  return renderJson(only && only.name === undefined ? only.report : { formatVersion: FORMAT_VERSION, servers });
}
