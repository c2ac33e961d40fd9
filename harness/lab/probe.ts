import { FORMAT_VERSION, type ProbeOutcome, type ProbeReport } from "../../reports/report.js";
import { isRevision, NEWEST_MODERN, REVISIONS } from "../../schemas/revisions.js";
import type { RunSettings } from "../basics/settings.js";
import { NAME, VERSION } from "../basics/version.js";
import { profileOf } from "../run/profile.js";
import type { Scheduler } from "../run/scheduler.js";
import { maskReport } from "../secrets/index.js";
import { LEGACY_REVISIONS } from "../survey/handshake.js";
import type { Survey } from "../survey/survey.js";
import type { Target } from "../transports/target.js";
import { declares } from "../wire/capabilities.js";
import { IMPOSSIBLE_VERSION } from "../wire/names.js";
import { experiment, type Experiments } from "./experiments.js";
import { Lab } from "./lab.js";
import { migrationOf } from "./migration.js";
import { outcomeOf } from "./outcome.js";
import { Tap } from "./tap.js";

/** Learns how a server opens and what it offers. */
export async function runProbe(target: Target, settings: RunSettings): Promise<ProbeReport> {
  const tap = new Tap(target);
  const lab = new Lab(tap.target, { ...settings, spec: "all" });
  let found: Experiments = {};
  const diagnosis = await lab.run(async () => {
    const failure = await lab.survey();
    if (lab.pool.everStarted && failure?.cause !== "locked-out") found = await experiment(lab);
    return failure;
  });
  const { survey, runs } = lab.scheduler;
  const { supported, unsupported } = survey.discovery;
  const withMeta = supported ? outcomeOf(supported) : null;
  const withoutMeta = found.bareDiscovery ?? null;
  const started = lab.pool.everStarted;
  const newest = REVISIONS.flatMap((revision) => runs.get(revision) ?? []).at(-1);
  const server = profileOf(survey, newest, target.transport);
  const isLegacyOnly = server.era === "legacy" && !survey.blocked.has(NEWEST_MODERN);
  const report: ProbeReport = {
    formatVersion: FORMAT_VERSION,
    checker: { name: NAME, version: VERSION },
    target: target.label,
    server,
    ...clientsOf(survey),
    startup: found.startup ?? { reached: started, ms: started ? null : (tap.firstLifeMs ?? null) },
    opening: found.opening ?? (started ? { reached: runs.size > 0, ms: null } : null),
    handshakes: survey.handshakes
      .filter(({ asked }) => isRevision(asked) || asked === IMPOSSIBLE_VERSION.future)
      .map(({ asked, offered, answer }) => ({ asked, offered: offered ?? null, ...outcomeOf(answer) }))
      .sort((a, b) => a.asked.localeCompare(b.asked)),
    discovery: {
      withMeta,
      withoutMeta,
      futureVersion: unsupported ? outcomeOf(unsupported) : null,
      meaning: meaningOf(survey, withMeta, withoutMeta),
    },
    beforeInitialize: found.beforeInitialize ?? null,
    withoutInitialized: found.withoutInitialized ?? null,
    deprecated: deprecatedUses(tap, lab.scheduler),
    ...(isLegacyOnly && { migration: migrationOf(server, tap) }),
    stderr: diagnosis?.stderr ?? tap.stderr,
    ...(diagnosis && { diagnosis }),
  };
  maskReport(report, target.secrets);
  return report;
}

function clientsOf(survey: Survey): Pick<ProbeReport, "clients" | "clientReasons"> {
  const { accepted, blocked, failedFallback } = survey;
  const { revision } = survey.discovery;
  const legacy = LEGACY_REVISIONS.find((revision) => accepted.has(revision));
  const modern = accepted.has(revision);
  const obstacle = blocked.get(revision);
  const noModern = obstacle ? `${revision} could not be tried: ${obstacle}` : `it does not open ${revision}`;
  const stumble = failedFallback && outcomeOf(failedFallback);
  const fallback = stumble
    ? `it does not survive the fallback from server/discover: ${stumble.method} got ${stumble.got}`
    : "it falls back to initialize";
  return {
    clients: { legacy: legacy !== undefined, modern, dual: modern || (legacy !== undefined && !failedFallback) },
    clientReasons: {
      legacy: legacy ? `initialize opens ${legacy}` : "initialize opens no revision",
      modern: modern ? `it serves ${revision}` : noModern,
      dual: modern ? `it stays on ${revision}` : legacy ? fallback : "neither opening works",
    },
  };
}

function meaningOf(
  { discovery: { revision }, era, accepted, blocked }: Survey,
  withMeta: ProbeOutcome | null,
  bare: ProbeOutcome | null,
): string {
  if (era === null || blocked.has(revision)) return "These answers do not show the server's era.";
  if (!accepted.has(revision)) {
    return withMeta?.kind === "result" || bare?.kind === "result"
      ? `It answers server/discover, but does not offer ${revision} there: a legacy server.`
      : "It has no server/discover, with or without _meta: a legacy server.";
  }
  if (withMeta?.kind !== "result") return `It knows ${revision}, but a correct server/discover gets no result.`;
  if (bare?.kind === "result") return `It answers even without the _meta that ${revision} requires.`;
  return era === "dual"
    ? "It tells the eras apart by _meta, so a hand-typed request without it makes the server look legacy."
    : `It needs _meta on every request, as ${revision} says, so a hand-typed request without it fails.`;
}

function deprecatedUses({ methods, target }: Tap, { runs }: Scheduler): ProbeReport["deprecated"] {
  const sends = (method: string): string | false => methods.has(method) && `sends ${method}`;
  const logs = [...runs.values()].some(({ greeting }) => declares(greeting.capabilities, "logging"));
  const uses = [
    ["roots", sends("roots/list")],
    ["sampling", sends("sampling/createMessage")],
    ["logging", sends("notifications/message") || (logs && "declares the capability")],
    ["http+sse", target.transport === "http+sse" && "is its transport"],
  ] as const;
  return uses.flatMap(([feature, seen]) => (seen ? [{ feature, seen }] : []));
}
