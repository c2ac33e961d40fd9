import { allTraffic, HEADER, monitor, quote, Recent, type Call } from "../../harness/api.js";
import { RESUMABLE } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";
import { doubledSessions, notifyingCalls } from "../traffic/other-clients.js";
import { secondStream } from "./support/second-stream.js";

/** Two writes of one message reach the checker within this time. */
const TOGETHER_MS = 100;
/** A resource may change that often, and its updates take turns on the streams. */
const UPDATES_TOGETHER_MS = 15;

export default monitor({
  id: "streams/no-broadcast",
  title: "Each message goes out on one stream only",
  fix: "Pick one of the open streams for each message, instead of writing it to all.",
  needs: { transports: STREAMABLE },
  idle: "the server sent no request or notification while a second GET stream was tried",
  uses: { allTraffic, secondStream, notifyingCalls },
  clauses: [{ ...RESUMABLE, level: "MUST", at: "basic/transports#multiple-connections" }],
  // A second response is jsonrpc/response-id's.
  watch({ pass, fail }) {
    let seen = new Recent<string, { call: Call; at: number }>();
    return {
      // What comes again after a new message may be the answer to that, whatever its id.
      clientMessage({ kind }) {
        if (kind === "notification") seen = new Recent();
      },
      message(call) {
        const { http: stream, text } = call.frame;
        if (!("method" in call) || !stream?.request.headers[HEADER.session] || stream.purpose === "resume") return;
        const key = JSON.stringify([call.body.id, text, call.frame.bytes]);
        const earlier = seen.get(key);
        const now = { call, at: performance.now() };
        seen.set(key, now);
        if (earlier && isCopy(earlier.call, call, now.at - earlier.at))
          fail("", `One ${quote(call.method)} ${call.kind} came on two streams.`, earlier.call, call);
        else if (doubledSessions.has(stream.request.headers[HEADER.session])) pass();
      },
    };
  },
});

function isCopy(earlier: Call, later: Call, apartMs: number): boolean {
  const methods = [earlier, later].map(({ frame }) => frame.http?.request.method);
  if (earlier.frame.http === later.frame.http || !methods.includes("GET")) return false;
  if (later.kind === "request" || later.method === "notifications/progress") return true;
  // Equal notifications may be repeats. So the stream of the first must still have been there for the second.
  const togetherMs = later.method === "notifications/resources/updated" ? UPDATES_TOGETHER_MS : TOGETHER_MS;
  return apartMs < togetherMs && !methods.includes("POST") && !earlier.frame.http?.end;
}
