import { probe, settlesWithin, Skip } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { isStream, NO_STREAM, RECEIVING, RESUMABLE, SENDING } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";
import { usualReply } from "../traffic/mishap.js";

export default probe({
  id: "streams/ends-after-response",
  title: "A request's stream ends after its response",
  fix: "End the HTTP response once the JSON-RPC response is written.",
  needs: { transports: STREAMABLE },
  uses: { usualReply },
  clauses: [
    { ...RESUMABLE, level: "SHOULD", at: SENDING },
    { ...MODERN, level: "SHOULD", at: RECEIVING },
  ],
  async check({ client, usualReply, fail }) {
    const stream = usualReply.frame.http;
    if (stream?.purpose !== "message" || !isStream(stream)) throw new Skip(NO_STREAM);
    if (await settlesWithin(stream.finished, client.connection.graceMs)) return;
    // A round trip and a second grace tell a stream that is left open from a server that is busy.
    await client.sync();
    if (!(await settlesWithin(stream.finished, client.connection.graceMs)))
      fail("", `The stream for ${client.harmlessMethod} stayed open after its response.`, stream);
  },
});
