import { probe, settlesWithin, Skip } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { isStream, NO_STREAM, RECEIVING, RESUMABLE, SENDING } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";
import { postsOfEachMethod } from "../traffic/methods.js";

export default probe({
  id: "streams/ends-after-response",
  title: "A request's stream ends after its response",
  fix: "End the HTTP response once the JSON-RPC response is written.",
  needs: { transports: STREAMABLE },
  uses: { posts: postsOfEachMethod },
  clauses: [
    { ...RESUMABLE, level: "SHOULD", at: SENDING },
    { ...MODERN, level: "SHOULD", at: RECEIVING },
  ],
  async check({ client, posts, fail }) {
    const streams = [...posts].filter(([, post]) => isStream(post));
    if (streams.length === 0) throw new Skip(NO_STREAM);
    const allEnded = Promise.all(streams.map(([, { finished }]) => finished));
    if (await settlesWithin(allEnded, client.connection.graceMs)) return;
    // A round trip and a second grace tell a stream that is left open from a server that is busy.
    await client.sync();
    await settlesWithin(allEnded, client.connection.graceMs);
    const [method, stream] = streams.find(([, { end }]) => end === undefined) ?? [];
    if (stream) fail("", `The stream for ${method} stayed open after its response.`, stream);
  },
});
