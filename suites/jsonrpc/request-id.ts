import { allTraffic, monitor, quote } from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";
import { messageClauses, namesNotification, watchEnvelopes } from "./support/envelope.js";

export default monitor({
  id: "jsonrpc/request-id",
  title: "Each request from the server has a new string or integer id",
  fix: "Number the server's own requests with a counter that lasts as long as the connection.",
  uses: { allTraffic },
  // A modern server may send no requests at all.
  clauses: messageClauses("MUST", "requests").map((clause) => ({ ...LEGACY, ...clause })),
  idle: "the server sent no request",
  watch(context) {
    const used = new Set<unknown>();
    return watchEnvelopes(
      context,
      (message) =>
        message.kind === "request"
          ? !namesNotification(message)
          : message.kind === "notification" && context.protocol.kindOf("server", message.method) === "request",
      ({ body: { id } }) => {
        if (id === undefined) return ["no id", "has no id, though its method is that of a request"];
        if (typeof id !== "string" && !Number.isInteger(id))
          return ["id type", `has ${quote(id)} for its id, not a string or an integer`];
        if (used.has(id)) return ["id reused", `has the id ${quote(id)}, which the server has used before`];
        used.add(id);
        return undefined;
      },
    );
  },
});
