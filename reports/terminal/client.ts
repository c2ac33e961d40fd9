import type { ClientFault, Report } from "../report.js";
import { indent, type Page } from "./page.js";

const FAULTS_SHOWN = 8;
const LONGEST_LINE = 200;

/** The client of a recording, apart from the server's results. */
export function clientBlock(page: Page, { client }: Report): string[] {
  if (!client) return [];
  const { name, version, faults } = client;
  const who = `${name || "The client"}${version ? ` ${version}` : ""}`;
  const verdict = faults.length > 0 ? "made these faults, which do not count against the server." : "made no fault.";
  const render = ({ message, line, count, evidence }: ClientFault): string[] => [
    ...page.bullet(`${message} (${count > 1 ? `${count} times, first on ` : ""}line ${line})`),
    ...indent(evidence.flatMap(({ kind, text }) => page.labelled(kind, [page.clip(text, LONGEST_LINE)]))),
  ];
  return page.section("Client", [
    ...page.prose(`${who} ${verdict}`, 2),
    ...page.fold(faults, FAULTS_SHOWN, render, "faults"),
  ]);
}
