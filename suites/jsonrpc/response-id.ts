import { allTraffic, cut, ERROR, monitor, quote } from "../../harness/api.js";
import { messageClauses } from "./support/envelope.js";
import { StrayTracker } from "./support/strays.js";

export default monitor({
  id: "jsonrpc/response-id",
  title: "Each response carries the id of one open request",
  fix: "Copy the request's id into its response with the same type, on error paths too, and respond only once.",
  uses: { allTraffic },
  clauses: messageClauses("MUST", "responses"),
  watch({ pass, fail }) {
    const strays = new StrayTracker();
    return {
      clientMessage: strays.sent,
      message(message) {
        const origin = strays.received(message)?.of;
        const { id } = message.body;
        if (message.kind === "reply") {
          const asked = message.request.body.id;
          if (id === asked) pass();
          // A request that HTTP turns away may never have been read, unless its method was looked up.
          else if ((message.frame.http?.status ?? 0) >= 400 && message.error?.code !== ERROR.methodNotFound) return;
          else
            fail(
              `${typeof asked} ids`,
              `The id ${quote(asked)} came back as ${quote(id)}${retyped(asked, id)}.`,
              message,
            );
        } else if (message.kind === "stray" && origin === "repetition") {
          const method = cut(message.trigger?.method ?? "", 80);
          fail(`a second response to ${method}`, `One ${method} request got a second response.`, message);
        } else if (origin === "nothing" && (id === undefined || id === null)) {
          const has = id === null ? "a null id" : "no id";
          fail("a response without an id", `A response has ${has}, though every request could be read.`, message);
        } else if (origin === "nothing") {
          fail("a response to no request", `A response has the id ${quote(id)}, which no open request has.`, message);
        }
      },
    };
  },
});

function retyped(asked: unknown, id: unknown): string {
  return quote(asked) === `"${quote(id)}"` || quote(id) === `"${quote(asked)}"` ? ", another type" : "";
}
