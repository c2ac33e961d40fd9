import { allTraffic, monitor, quote } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { isStream, NO_STREAM, RECEIVING } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";

export default monitor({
  id: "streams/unbuffered",
  title: "Streams ask proxies not to buffer them",
  fix: "Add the header `X-Accel-Buffering: no` to each event stream.",
  needs: { transports: STREAMABLE },
  idle: NO_STREAM,
  uses: { allTraffic },
  clauses: [{ ...MODERN, level: "SHOULD", at: RECEIVING }],
  watch: ({ pass, fail }) => ({
    exchange(stream) {
      if (!isStream(stream)) return;
      const value = stream.headers["x-accel-buffering"];
      // nginx obeys the header and takes it out, so its absence there says nothing.
      if (value === undefined && /nginx|openresty/i.test(stream.headers.server ?? "")) return;
      if (
        value
          ?.toLowerCase()
          .split(", ")
          .every((each) => each === "no")
      )
        pass();
      else
        fail(
          "",
          `An event stream has ${value === undefined ? "no X-Accel-Buffering header" : `X-Accel-Buffering set to ${quote(value)}`}.`,
          stream,
        );
    },
  }),
});
