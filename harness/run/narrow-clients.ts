import type { JsonObject } from "../basics/json.js";
import type { RunSettings } from "../basics/settings.js";
import { settlesWithin } from "../basics/time.js";
import type { Client } from "../client/client.js";
import { LIST_KINDS, LISTS } from "../client/lists.js";
import type { Connector } from "../survey/connector.js";
import { askedForInput, callsAs, callTool, mayRepeat, type PlannedCall } from "../tools/calls.js";
import { hostCapabilities, narrowCapabilities } from "../wire/capabilities.js";
import { watch } from "./monitoring.js";
import type { RevisionRun } from "./revision-run.js";

/** A legacy server is opened again by clients that can each give only one kind of input, or none. */
export async function visitAsNarrowClients(
  { card, tools: { answered }, firstConnection }: RevisionRun,
  connector: Connector,
  settings: RunSettings,
): Promise<void> {
  const visit = async (capabilities: JsonObject, work: (client: Client) => Promise<unknown>): Promise<boolean> => {
    const open = () => connector.handshake(card.revision, capabilities);
    const client = await connector.client(await open(), open);
    if (!client) return false;
    const monitoring = watch(card, client, settings);
    const kinds = LIST_KINDS.filter((kind) => client.declares(LISTS[kind].capability));
    await Promise.allSettled([client.sync(), ...kinds.map((kind) => client.list(kind))]);
    await work(client);
    await client.connection.close();
    await monitoring.settled();
    return true;
  };
  const wasAsked = firstConnection.wasAskedForInput || answered.some(askedForInput);
  for (const capabilities of narrowCapabilities(card.revision)) {
    const calls = callsAs(capabilities, answered);
    if ((wasAsked || calls.length > 0) && !(await visit(capabilities, (client) => make(client, calls)))) return;
  }

  // Sessions share a process, which may take a bare one for the one that came after it, or tell both.
  const talkative = answered
    .filter((outcome) => mayRepeat(outcome) && outcome.during.length > 0)
    .map(({ call }) => call);
  if (!firstConnection.http || talkative.length === 0) return;
  let later: Promise<unknown> | undefined;
  await visit({}, async (bare) => {
    let made: Promise<void> | undefined;
    later = visit(hostCapabilities(card.revision), async () => {
      if (!bare.connection.isClosed) await (made = make(bare, talkative));
    });
    // With `--jobs 1` the later one gets no turn while this is open.
    await settlesWithin(later, bare.connection.briefMs);
    await made;
  });
  await later;
}

/** Only what the monitors see is of interest here. */
async function make(client: Client, calls: readonly PlannedCall[]): Promise<void> {
  for (const call of calls) await callTool(client, call).catch(() => {});
}
