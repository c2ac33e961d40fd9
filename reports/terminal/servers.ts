import type { RenderOptions } from "../formats.js";
import { gate, outcomeOfAll } from "../gate.js";
import { count } from "../phrases.js";
import { LEVELS, type NamedReport } from "../report.js";
import { failuresOf } from "../summary.js";
import { renderTerminal } from "./index.js";
import { indent, joinBlocks, Page } from "./page.js";

const OUTCOME = { passed: "passed", failed: "FAILED", unjudged: "no verdict" } as const;

/** The report of each server that needs attention, then one table of them all. */
export function renderServers(servers: readonly NamedReport[], options: RenderOptions): string {
  const page = new Page(options);
  const { bold, dim, green, red } = page.colors;
  const [only] = servers;
  if (!only) return "This shard has no servers.\n";
  if (only.name === undefined) return renderTerminal(only.report, options);
  const outcomeOf = ({ report }: NamedReport) => gate(report, options.failOn).outcome;
  const details = servers
    .filter((server) => options.verbose || outcomeOf(server) !== "passed")
    .map(({ name = "", report }) => `${bold(`── ${page.clip(name, 80)} ──`)}\n${renderTerminal(report, options)}\n`);

  const header = ["server", "outcome", "era", "ceiling", "tools", ...LEVELS];
  const rows = servers.map((named) => {
    const { server, results } = named.report;
    const failures = failuresOf(results.filter(({ baseline }) => !baseline));
    const counts = [
      server.tools.length,
      ...LEVELS.map((level) => failures.filter(({ lead }) => lead.level === level).length),
    ];
    const cells = counts.map((number) => (server.era ? String(number) : "–"));
    return [
      page.clip(named.name ?? "", 40),
      OUTCOME[outcomeOf(named)],
      server.era ?? "–",
      server.ceiling ?? "–",
      ...cells,
    ];
  });
  const widths = header.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const line = (cells: string[]): string =>
    cells
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd();
  const passed = servers.filter((server) => outcomeOf(server) === "passed").length;
  const headline = { passed: green("Passed"), failed: red("Failed"), unjudged: red("No verdict") }[
    outcomeOfAll(servers, options.failOn)
  ];
  const verdict = `${bold(headline)}  ${passed} of ${count(servers.length, "server")} passed`;
  return details.join("") + joinBlocks([indent([dim(line(header)), ...rows.map(line)]), [verdict]]);
}
