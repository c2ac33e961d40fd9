import { allTraffic, dig, holdsResponse, monitor, parseJson, quote } from "../../harness/api.js";
import { LEGACY, MODERN } from "../../schemas/revisions.js";
import { idOf } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";

export default monitor({
  id: "http/refusal-id",
  title: "An error under an HTTP error status has the request's id, or none",
  fix: "Copy the id of the request that you refuse. If you have not read it, leave the id out or make it null, and do not make one up.",
  needs: { transports: STREAMABLE },
  idle: "no request was refused with a JSON-RPC error",
  uses: { allTraffic },
  clauses: [
    { since: "2025-03-26", ...LEGACY, level: "MUST", at: "basic/index#responses" },
    { ...MODERN, level: "MUST", at: "basic/index#error-responses" },
  ],
  watch: ({ pass, fail }) => ({
    anyExchange(exchange) {
      if ((exchange.status ?? 0) < 400) return;
      const asked = dig(parseJson(exchange.request.body ?? ""), "id");
      // A gateway's own JSON may have an error and an id too.
      const response = exchange.frames.find((frame) => holdsResponse(frame) && dig(frame.value, "jsonrpc"));
      if (asked === undefined || !response || exchange.carries?.intent?.unreadable) return;
      const id = idOf(response) ?? asked;
      // For the id in another type, see jsonrpc/response-id.
      if (quote(id).replaceAll('"', "") === quote(asked).replaceAll('"', "")) return pass();
      fail(
        "a made-up id",
        `A request with the id ${quote(asked)} was refused with an error that has the id ${quote(id)}.`,
        exchange,
      );
    },
  }),
});
