import { dig, traffic } from "../../../harness/api.js";
import { standingStream } from "../../shared/http.js";
import { servedRequests } from "../../traffic/methods.js";
import { onTwoStreams } from "../../traffic/other-clients.js";

export const secondStream = traffic({
  name: "a second GET stream",
  needs: { turn: "harmful" },
  uses: { servedRequests },
  async run({ client, servedRequests: served, someOf }) {
    const { streamable } = client.http;
    if (!streamable.sessionId || someOf(["a second stream"], 0).length === 0) return;
    const first = await standingStream(client);
    if (!first) return;
    const isTalkative = first.frames.some(({ value }) => dig(value, "id") === undefined);
    await onTwoStreams(client, async () => {
      const heard = isTalkative && client.waitFor(({ kind }) => kind === "notification", 2 * client.connection.graceMs);
      if (dig(client.connection.clientCapabilities, "roots", "listChanged"))
        client.notify("notifications/roots/list_changed");
      if (!heard) return;
      // One of these, or a timer, made it speak before.
      if (client.declares("logging")) await client.request("logging/setLevel", { level: "debug" });
      for (const { method, params } of served) {
        await client.request(method, params);
        if (method !== "resources/read" || !client.declares("resources.subscribe")) continue;
        for (const change of ["subscribe", "unsubscribe"]) await client.request(`resources/${change}`, params);
      }
      await heard;
    });
  },
});
