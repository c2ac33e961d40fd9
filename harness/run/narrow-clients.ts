import type { RunSettings } from "../basics/settings.js";
import { LIST_KINDS, LISTS } from "../client/lists.js";
import type { Connector } from "../survey/connector.js";
import { askedForInput, callTool } from "../tools/calls.js";
import { narrowCapabilities } from "../wire/capabilities.js";
import { watch } from "./monitoring.js";
import type { RevisionRun } from "./revision-run.js";

/** A legacy server that asked for input is opened again by clients that can each give only one kind of it. */
export async function visitAsNarrowClients(
  run: RevisionRun,
  connector: Connector,
  settings: RunSettings,
): Promise<void> {
  const { revision } = run.card;
  const asking = run.tools.answered.filter(askedForInput);
  if (asking.length === 0 && !run.firstConnection.wasAskedForInput) return;
  for (const capabilities of narrowCapabilities(revision)) {
    const open = () => connector.handshake(revision, capabilities);
    const client = await connector.client(await open(), open);
    if (!client) return;
    const monitoring = watch(run.card, client, settings);
    const kinds = LIST_KINDS.filter((kind) => client.declares(LISTS[kind].capability));
    // Only what it asks for is of interest here.
    await Promise.allSettled([client.sync(), ...kinds.map((kind) => client.list(kind))]);
    for (const { call } of asking) await callTool(client, { ...call, answer: undefined }).catch(() => {});
    await client.connection.close();
    await monitoring.settled();
  }
}
