import { allTraffic, dig, HEADER, monitor, quote, traffic, type Call } from "../../harness/api.js";
import { isStream, RESUMABLE } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";

/** A second GET may displace the first, which is why this comes late. */
const secondStream = traffic({
  name: "a second GET stream",
  needs: { turn: "harmful" },
  async run({ client, someOf }) {
    if (someOf(["a second stream"], 0).length === 0) return;
    const { streamable } = client.http;
    // On a new connection the first GET is still on its way.
    for (let trips = 0; trips < 2 && streamable.listening?.status === undefined; trips++) await client.sync();
    if (!streamable.sessionId || !streamable.listening || !isStream(streamable.listening)) return;
    if (!dig(client.connection.clientCapabilities, "roots", "listChanged")) return;
    const second = streamable.listen("probe");
    try {
      // Some servers send a stream's head only with its first event.
      await client.sync();
      client.notify("notifications/roots/list_changed");
      await client.sync();
      await client.sync();
    } finally {
      second.close();
    }
  },
});

export default monitor({
  id: "streams/no-broadcast",
  title: "Each message goes out on one stream only",
  fix: "Pick one of the open streams for each message, instead of writing it to all.",
  needs: { transports: STREAMABLE },
  idle: "the server sent no request on a session's stream",
  uses: { allTraffic, secondStream },
  clauses: [{ ...RESUMABLE, level: "MUST", at: "basic/transports#multiple-connections" }],
  // Only requests are judged: equal notifications may be repeats, and a second response is jsonrpc/response-id's.
  watch({ pass, fail }) {
    const seen = new Map<string, Call>();
    return {
      // What is asked again after a new notification is a new request, whatever its id.
      clientMessage: ({ kind }) => void (kind === "notification" && seen.clear()),
      message(message) {
        const { http: stream, text } = message.frame;
        if (message.kind !== "request" || !stream?.request.headers[HEADER.session] || stream.purpose === "resume")
          return;
        const key = JSON.stringify([message.body.id, text]);
        const earlier = seen.get(key);
        const other = earlier?.frame.http;
        if (earlier && other && other !== stream && [other, stream].some(({ request }) => request.method === "GET"))
          fail("", `One ${quote(message.method)} request came on two streams.`, earlier, message);
        else pass();
        seen.set(key, message);
      },
    };
  },
});
