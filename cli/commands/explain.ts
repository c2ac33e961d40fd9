import type { Command } from "commander";
import type { RuleEntry } from "../../library/catalog.js";
import { unknownName } from "../../library/usage.js";
import { renderJson } from "../../reports/json.js";
import { indent, joinBlocks, Page } from "../../reports/terminal/page.js";
import { listingFormat, type ListingFlags } from "../flags.js";
import { appearanceOf, print } from "../streams.js";

export function defineExplain(program: Command): void {
  program
    .command("explain")
    .description("show a rule's levels, fix and spec links")
    .argument("<rule>", "a rule's id")
    .addOption(listingFormat())
    .action(async (id: string, { format }: ListingFlags) => {
      const { ruleCatalog } = await import("../../library/catalog.js");
      const rules = ruleCatalog();
      const ids = rules.map((entry) => entry.id);
      const rule = rules[ids.indexOf(id.trim().toLowerCase())];
      if (!rule) throw unknownName("rule", id, ids);
      await print(format === "json" ? renderJson(rule) : renderRule(rule));
    });
}

function renderRule({ id, title, fix, optIn, revisions }: RuleEntry): string {
  const page = new Page({ ...appearanceOf(process.stdout), verbose: true });
  const clauses = revisions.map(
    ({ revision, level, spec }) => `${revision}  ${page.paintLevel(level)(level.padEnd(6))}  ${spec}`,
  );
  const note = optIn ? page.prose("Opt-in: it runs with --hosts, or when --rule names it.", 2) : [];
  return joinBlocks([
    page.section(id, [...page.prose(title, 2), ...note]),
    indent(clauses),
    page.section("Fix", page.prose(fix, 2)),
  ]);
}
