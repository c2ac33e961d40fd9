import { count } from "../phrases.js";
import type { Report, ServerProfile } from "../report.js";
import { indent, type Page } from "./page.js";

const ERAS = { legacy: "legacy", modern: "modern", dual: "dual-era" } as const;

/** Who the server is and what it speaks. */
export function profileBlock(page: Page, { server, target }: Pick<Report, "server" | "target">): string[] {
  const command = page.labelled("target", [page.clip(target, 160)]);
  if (server.era === null) return [page.colors.bold("Unidentified server"), ...indent(command)];
  const name = page.clip(server.name || "Unnamed server", 80);
  const version = server.version ? ` ${page.clip(server.version, 40)}` : "";
  const kind = `${ERAS[server.era]} server on ${server.transport}${server.ceiling ? `, ceiling ${server.ceiling}` : ""}`;
  const unasked = server.unasked.length > 0 ? ` (not asked: ${server.unasked.join(", ")})` : "";
  return [
    `${page.colors.bold(name)}${version} ${page.colors.dim("·")} ${kind}`,
    ...indent([
      ...command,
      ...page.field("speaks", (server.revisions.join(", ") || "none of the revisions asked") + unasked),
      ...page.field("offers", offers(server)),
    ]),
  ];
}

function offers({ tools, prompts, resources, resourceTemplates }: ServerProfile): string {
  const lists = { tool: tools, prompt: prompts, resource: resources, "resource template": resourceTemplates };
  const counts = Object.entries(lists).flatMap(([noun, { length }]) => (length > 0 ? [count(length, noun)] : []));
  return counts.join(", ") || "no tools, prompts or resources were listed";
}
