import {
  allTraffic,
  answered,
  describeResponse,
  HEADER,
  monitor,
  traffic,
  type HttpExchange,
} from "../../harness/api.js";
import { isStream } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";
import { WITH_SESSIONS } from "./support/statuses.js";

/** What a proxy makes of a stream whose head is not flushed. */
const TIMED_OUT = new Set([408, 504, 524]);

/** Gives the GET time to be answered, with a request after that. */
const laterRequests = traffic({
  name: "requests after the GET",
  async run({ client }) {
    const isSettled = (): boolean => ![undefined, 404].includes(client.http.streamable.listening?.status);
    for (let trips = 0; trips < 2 && !isSettled(); trips++) await client.sync();
  },
});

export default monitor({
  id: "http/get-stream",
  title: "A GET gets an event stream or 405",
  fix: "Answer a GET on the MCP endpoint with text/event-stream, or with status 405 if there is no stream to offer.",
  needs: { transports: STREAMABLE },
  uses: { allTraffic, laterRequests },
  clauses: [{ ...WITH_SESSIONS, level: "MUST", at: "basic/transports#listening-for-messages-from-the-server" }],
  idle: "no response to the GET had begun",
  watch({ pass, fail }) {
    const report = (exchange: HttpExchange): void =>
      fail(
        answered("", exchange),
        `A GET got ${describeResponse(exchange)} instead of an event stream or 405.`,
        exchange,
      );
    // A 404 is right for a session that has ended, so it counts once a later request shows that this one has not.
    let notFound: HttpExchange | undefined;
    const sentLater = new WeakSet();
    return {
      exchange(exchange) {
        const { purpose, status, request } = exchange;
        if (purpose !== "listen" || status === undefined || TIMED_OUT.has(status)) return;
        if (status === 405 || isStream(exchange)) pass();
        else if (status === 404 && HEADER.session in request.headers) notFound = exchange;
        else report(exchange);
      },
      clientMessage(message) {
        if (notFound) sentLater.add(message);
      },
      result({ request }) {
        if (notFound && sentLater.has(request)) report(notFound);
      },
    };
  },
});
