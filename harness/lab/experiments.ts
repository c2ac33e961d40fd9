import type { ProbeOutcome, ProbeReport } from "../../reports/report.js";
import type { Revision } from "../../schemas/revisions.js";
import { declares } from "../capabilities.js";
import type { Connection } from "../connection.js";
import { LIST_KINDS, LISTS } from "../lists.js";
import { ask, LEGACY_REVISIONS, MODERN_REVISION } from "../opening.js";
import { keepUnanswered } from "../outcomes.js";
import { resultIn, type Answer } from "../survey.js";
import type { Bench } from "./bench.js";
import { outcomeOf } from "./outcome.js";

export interface Experiments extends Partial<Pick<ProbeReport, "startup" | "opening">> {
  bareDiscovery?: ProbeOutcome;
  beforeInitialize?: ProbeOutcome;
  withoutInitialized?: ProbeOutcome;
}

/** What a survey does not try. Each has a fresh connection and the server to itself, so that none affects another. */
export async function experiment(bench: Bench): Promise<Experiments> {
  const { survey, sessions } = bench.scheduler;
  const legacy = LEGACY_REVISIONS.find((revision) => sessions.has(revision));
  const found: Experiments = {};
  found.bareDiscovery = await onFreshConnection(bench, (connection) =>
    ask(
      connection,
      MODERN_REVISION,
      { method: "server/discover", params: { _meta: undefined }, faulty: "a request without _meta" },
      { patienceMs: patienceOn(connection) },
    ),
  );
  if (legacy) {
    const capabilities = sessions.get(legacy)?.greeting.capabilities;
    const listed = LIST_KINDS.find((kind) => declares(capabilities, LISTS[kind].capability));
    const call = { method: listed ? LISTS[listed].method : "ping" };
    const request = (connection: Connection): Promise<Answer> =>
      ask(connection, legacy, call, { patienceMs: patienceOn(connection) });
    found.beforeInitialize = await onFreshConnection(bench, request);
    const { connection, handshake } = await bench.scheduler.opener.legacy(legacy, true);
    if (resultIn(handshake.answer)) found.withoutInitialized = outcomeOf(await request(connection));
    await connection.close();
  }
  // This one is last so that the stderr that is shown comes from an ordinary launch.
  return { ...found, ...(survey.era && (await timeOpening(bench, legacy))) };
}

/** Silence is a likely answer on stdio, and not worth the full timeout. */
function patienceOn(connection: Connection): number | undefined {
  return connection.http ? undefined : connection.graceMs * 2;
}

async function onFreshConnection(
  { pool }: Bench,
  act: (connection: Connection) => Promise<Answer>,
): Promise<ProbeOutcome> {
  const connection = await pool.connect(true);
  const answer = await act(connection);
  await connection.close();
  return outcomeOf(answer);
}

async function timeOpening({ scheduler: { opener } }: Bench, legacy: Revision | undefined): Promise<Experiments> {
  const first = legacy && (await opener.legacy(legacy, true));
  const modern = first ? undefined : await opener.modern(true);
  const greetedAt = performance.now();
  const client = first && legacy ? await opener.client(first, () => opener.legacy(legacy, true)) : modern;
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
