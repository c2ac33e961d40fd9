import { offerText, revisionList, sdkText } from "../phrases.js";
import type { Report } from "../report.js";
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
      ...page.field("offers", offerText(server) || "no tools, prompts or resources were listed"),
      ...(server.sdk ? page.field("sdk", `${sdkText(server)}: ${server.sdk.evidence}`) : []),
    ]),
  ];
}

/** The same in two lines. */
export function identityBlock(page: Page, report: Pick<Report, "server" | "target">): string[] {
  const { server } = report;
  if (server.era === null) return profileBlock(page, report);
  const name = `${page.clip(server.name || "Unnamed server", 80)} ${page.clip(server.version ?? "", 40)}`.trim();
  const facts = [server.transport, revisionList(server.revisions), offerText(server)].filter(Boolean);
  return [
    ...page.prose(`${name}${server.sdk ? `, on ${sdkText(server)}` : ""}`, 0),
    ...page.prose(facts.join(" · "), 0).map(page.colors.dim),
  ];
}
