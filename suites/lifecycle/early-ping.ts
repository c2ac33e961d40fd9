import { answered, describeReply, monitor, type Call, type Reply } from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";
import { usualReply } from "../traffic/mishap.js";

export default monitor({
  id: "lifecycle/early-ping",
  title: "A ping before initialized is not refused",
  fix: "Exempt ping from the check that initialization is complete.",
  idle: "no ping was answered before initialized",
  uses: { usualReply },
  // A client may ping that early and a ping must be answered, yet normal operation begins only afterwards.
  clauses: [{ ...LEGACY, level: "SHOULD", at: "basic/lifecycle#initialization", basis: "conflicting-texts" }],
  watch({ pass, fail }) {
    let initialized = false;
    const early = new WeakSet<Call>();
    let refusal: Reply | undefined;
    return {
      clientMessage(message) {
        if (message.kind === "notification") initialized ||= message.method === "notifications/initialized";
        else if (message.kind === "request" && !initialized) early.add(message);
      },
      message(reply) {
        if (reply.kind !== "reply" || reply.request.method !== "ping") return;
        if (early.has(reply.request)) {
          if (reply.error) refusal = reply;
          else pass();
        } else if (refusal && reply.result && !("params" in reply.request.body)) {
          // A server that refuses every bare ping breaks lifecycle/ping.
          fail(
            answered("", refusal),
            `A ping before notifications/initialized got ${describeReply(refusal)}.`,
            refusal,
          );
        }
      },
    };
  },
});
