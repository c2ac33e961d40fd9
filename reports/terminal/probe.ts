import { EXTENSIONS } from "../../schemas/extensions.js";
import type { RenderOptions } from "../formats.js";
import type { ProbeOutcome, ProbeReport, ProbeStage } from "../report.js";
import { groupBy } from "../summary.js";
import { diagnosisBlock, stderrLines } from "./diagnosis.js";
import { indent, joinBlocks, Page } from "./page.js";
import { profileBlock } from "./profile.js";

const STDERR_LINES_SHOWN = 4;
const CLIENTS = [
  ["legacy", "legacy"],
  ["dual", "dual-era"],
  ["modern", "modern-only"],
] as const;

/** A server's profile on one screen. */
export function renderProbe(report: ProbeReport, options: Pick<RenderOptions, "color" | "verbose" | "width">): string {
  const page = new Page(options);
  const { server, diagnosis } = report;
  const stderr = diagnosis?.stderr ? [] : stderrLines(page, report.stderr);
  const observations = server.observations.flatMap((text) => page.bullet(text));
  const migration = (report.migration ?? []).flatMap(({ change, seen }) =>
    page.bullet(page.verbose ? `${change} (${seen})` : change),
  );
  return joinBlocks([
    [...profileBlock(page, report), ...indent(server.era ? featureLines(page, report) : [])],
    page.section("Opening", openingLines(page, report)),
    page.section("initialize", handshakeLines(page, report)),
    page.section("server/discover", discoveryLines(page, report)),
    page.section("To speak 2026-07-28", migration),
    page.section("Observed", observations),
    page.section("stderr", page.verbose ? stderr : stderr.slice(-STDERR_LINES_SHOWN)),
    page.section("Clients", clientLines(page, report)),
    diagnosis ? diagnosisBlock(page, diagnosis) : [],
  ]);
}

function featureLines(page: Page, { server, deprecated }: ProbeReport): string[] {
  const capabilities = Object.entries(server.capabilities).map(([name, value]) => {
    const flags = Object.entries(typeof value === "object" ? (value ?? {}) : {}).filter(([, flag]) => flag);
    return flags.length > 0 ? `${name} (${flags.map(([flag]) => flag).join(", ")})` : name;
  });
  const uses = deprecated.map(({ feature, seen }) => `${feature} (${seen})`).join(", ");
  return [
    ...page.field("declares", capabilities.join(", ") || "no capabilities"),
    ...page.field("extends", `with ${server.extensions?.map(extensionText).join(", ") || "no extension"}`),
    ...page.field("uses", uses ? `${uses}, which 2026-07-28 deprecates` : "nothing deprecated, as far as was seen"),
  ];
}

function extensionText(id: string): string {
  const known = Object.values(EXTENSIONS).find((extension) => extension.id === id);
  return known ? `${known.title} (${id})` : id;
}

function openingLines(page: Page, { startup, opening, beforeInitialize, withoutInitialized }: ProbeReport): string[] {
  const after = ({ ms }: ProbeStage): string => (ms === null ? "" : ` after ${ms} ms`);
  const early = (outcome: ProbeOutcome | null, when: string): string[] => {
    if (!outcome) return [];
    const { kind, method, got } = outcome;
    return page.field("order", `${kind === "result" ? "answers" : "does not serve"} ${when}: ${method} got ${got}`);
  };
  return [
    ...page.field("start-up", (startup.reached ? "first reply" : "no reply") + after(startup)),
    ...page.field("opening", opening ? (opening.reached ? "complete" : "failed") + after(opening) : "not reached"),
    ...early(beforeInitialize, "before initialize"),
    ...early(withoutInitialized, "without notifications/initialized"),
  ];
}

/** Versions that got the same answer share a line. */
function handshakeLines(page: Page, { handshakes, startup }: ProbeReport): string[] {
  if (!startup.reached) return [];
  const answers = groupBy(handshakes, ({ asked, offered, got }) => {
    if (offered === null) return got;
    return offered === asked ? "accepted" : `offers ${offered}`;
  });
  return [...answers].flatMap(([answer, group]) =>
    page.prose(`${group.map(({ asked }) => asked).join(", ")}: ${answer}`, 2),
  );
}

function discoveryLines(page: Page, { discovery, startup }: ProbeReport): string[] {
  if (!startup.reached) return [];
  const line = (label: string, outcome: ProbeOutcome | null): string[] =>
    outcome ? page.prose(`${label}: ${outcome.got}`, 2) : [];
  return [
    ...line("with _meta", discovery.withMeta),
    ...line("without _meta", discovery.withoutMeta),
    ...line("with a future version", discovery.futureVersion),
    ...page.prose(discovery.meaning, 2),
  ];
}

function clientLines(page: Page, { clients, clientReasons }: ProbeReport): string[] {
  const { green, red } = page.colors;
  return CLIENTS.map(([kind, label]) => {
    const verdict = clients[kind] ? green("can connect   ") : red("cannot connect");
    return `${label.padEnd(13)}${verdict}  ${page.clip(clientReasons[kind], 200)}`;
  });
}
