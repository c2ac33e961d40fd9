import type { Command } from "commander";
import type { RuleEntry } from "../../library/catalog.js";
import { selectRules } from "../../library/selection.js";
import { renderJson } from "../../reports/json.js";
import { count } from "../../reports/phrases.js";
import { LEVELS } from "../../reports/report.js";
import { groupBy, topicOf } from "../../reports/summary.js";
import { joinBlocks, Page } from "../../reports/terminal/page.js";
import { addSelectionFlags, listingFormat, type ListingFlags, type SelectionFlags } from "../flags.js";
import { appearanceOf, print } from "../streams.js";

export function defineRules(program: Command): void {
  addSelectionFlags(program.command("rules").description("list the rules"))
    .addOption(listingFormat())
    .action(async (flags: SelectionFlags & ListingFlags) => {
      const { ruleCatalog } = await import("../../library/catalog.js");
      const rules = selectRules(ruleCatalog(), { ...flags, hosts: flags.rule === undefined });
      await print(flags.format === "json" ? renderJson(rules) : renderRules(rules));
    });
}

function renderRules(rules: readonly RuleEntry[]): string {
  const page = new Page({ ...appearanceOf(process.stdout), verbose: true });
  const idWidth = Math.max(...rules.map(({ id }) => id.length));
  const levelWidth = Math.max(...rules.map((rule) => levelsOf(rule).length));
  const row = (rule: RuleEntry): string =>
    `${rule.id.padEnd(idWidth)}  ${page.colors.dim(levelsOf(rule).padEnd(levelWidth))}  ${rule.title}${rule.optIn ? " (opt-in: --hosts)" : ""}`;
  return joinBlocks([
    ...[...groupBy(rules, ({ id }) => topicOf(id))].map(([topic, inTopic]) => page.section(topic, inTopic.map(row))),
    [`${count(rules.length, "rule")}. "mcp-conformance explain <rule>" gives one's revisions, fix and spec links.`],
  ]);
}

function levelsOf({ revisions }: RuleEntry): string {
  return LEVELS.filter((level) => revisions.some((entry) => entry.level === level)).join("/");
}
