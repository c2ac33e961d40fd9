import type { ProbeOutcome, ProbeReport } from "../../reports/report.js";
import { NEWEST_MODERN, type Revision } from "../../schemas/revisions.js";
import type { Connection } from "../client/connection.js";
import { LIST_KINDS, LISTS } from "../client/lists.js";
import { ask, LEGACY_REVISIONS } from "../survey/handshake.js";
import { declares } from "../wire/capabilities.js";
import type { CallSpec } from "../wire/compose.js";
import { keepUnanswered, resultIn } from "../wire/outcomes.js";
import type { Lab } from "./lab.js";
import { outcomeOf } from "./outcome.js";

export interface Experiments extends Partial<Pick<ProbeReport, "startup" | "opening">> {
  bareDiscovery?: ProbeOutcome;
  beforeInitialize?: ProbeOutcome;
  withoutInitialized?: ProbeOutcome;
}

/** What a survey does not try. Each has a fresh connection and the server to itself, so that none affects another. */
export async function experiment(lab: Lab): Promise<Experiments> {
  const { survey, runs, connector } = lab.scheduler;
  const legacy = LEGACY_REVISIONS.find((revision) => runs.has(revision));
  const found: Experiments = {};
  const bare = { method: "server/discover", params: { _meta: undefined }, faulty: "a request without _meta" };
  found.bareDiscovery = await askAndClose(await lab.pool.connect(true), survey.discovery.revision, bare);
  if (legacy) {
    const capabilities = runs.get(legacy)?.greeting.capabilities;
    const listed = LIST_KINDS.find((kind) => declares(capabilities, LISTS[kind].capability));
    const call = { method: listed ? LISTS[listed].method : "ping" };
    found.beforeInitialize = await askAndClose(await lab.pool.connect(true), legacy, call);
    const { connection, handshake } = await connector.legacy(legacy, true);
    if (resultIn(handshake.answer)) found.withoutInitialized = await askAndClose(connection, legacy, call);
    else await connection.close();
  }
  // This one is last so that the stderr that is shown comes from an ordinary launch.
  return { ...found, ...(survey.era && (await timeOpening(lab, legacy))) };
}

async function askAndClose(connection: Connection, revision: Revision, call: CallSpec): Promise<ProbeOutcome> {
  // Silence is a likely answer on stdio, and not worth the full timeout.
  const patienceMs = connection.http ? undefined : connection.graceMs * 2;
  const answer = await ask(connection, revision, call, { patienceMs });
  await connection.close();
  return outcomeOf(answer);
}

async function timeOpening({ scheduler: { connector } }: Lab, legacy: Revision | undefined): Promise<Experiments> {
  const first = legacy && (await connector.legacy(legacy, true));
  const modern = first ? undefined : await connector.modern(NEWEST_MODERN, true);
  const greetedAt = performance.now();
  const client = first && legacy ? await connector.client(first, () => connector.legacy(legacy, true)) : modern;
  if (!client) return {};
  const loss = await client.sync().catch(keepUnanswered);
  const opening = { reached: !loss, ms: Math.round(performance.now() - greetedAt) };
  const { connection } = client;
  // A server may ask for roots a moment after the opening.
  if (legacy) await client.waitFor(() => false, connection.graceMs / 2);
  await connection.close();
  if (connection.startupMs === undefined) return {};
  return { startup: { reached: true, ms: Math.round(connection.startupMs) }, opening };
}
