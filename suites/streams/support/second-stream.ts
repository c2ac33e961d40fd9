import { declares, traffic, type Client } from "../../../harness/api.js";
import { idOf } from "../../shared/events.js";
import { standingStream } from "../../shared/http.js";
import { servedRequests } from "../../traffic/methods.js";
import { onTwoStreams } from "../../traffic/other-clients.js";
import { nextUpdate, watchableUris } from "../../traffic/subscriptions.js";

const MOST_WATCHED = 10;

export const secondStream = traffic({
  name: "a second GET stream",
  needs: { turn: "harmful" },
  uses: { servedRequests },
  async run({ client, servedRequests: served, someOf, hasRoom }) {
    const { streamable } = client.http;
    if (!streamable.sessionId || someOf(["a second stream"], 0).length === 0) return;
    const first = await standingStream(client);
    if (!first) return;
    const isTalkative = first.frames.some((frame) => idOf(frame) === undefined);
    const watched = (await watchableUris(client)).slice(0, hasRoom(4) ? MOST_WATCHED : 1);
    await onTwoStreams(client, async (isRefused) => {
      const heard = isTalkative && client.waitFor(({ kind }) => kind === "notification", 2 * client.connection.graceMs);
      if (declares(client.connection.clientCapabilities, "roots.listChanged"))
        client.notify("notifications/roots/list_changed");
      if (heard) {
        // One of these, or a timer, made it speak before.
        if (client.declares("logging")) await client.request("logging/setLevel", { level: "debug" });
        for (const { method, params } of served) await client.request(method, params);
      }
      if (!isRefused && watched.length > 0) await watch(client, watched);
      await heard;
    });
  },
});

async function watch(client: Client, uris: string[]): Promise<void> {
  let update: Promise<unknown> | undefined;
  let isGranted = false;
  for (const uri of uris) {
    update = nextUpdate(client);
    if ((await client.request("resources/subscribe", { uri })).result) isGranted = true;
  }
  if (!isGranted) return;
  await update;
  for (const uri of uris) await client.request("resources/unsubscribe", { uri });
}
