import { allTraffic, dig, monitor, quote } from "../../harness/api.js";
import { watchHolders } from "../shared/fields.js";
import { ZONED_TIME } from "../shared/iso-time.js";

export default monitor({
  id: "fields/last-modified",
  title: "The lastModified annotation is an ISO 8601 time with a zone",
  fix: 'Write it like "2025-01-12T15:00:58Z". The TypeScript SDK\'s client rejects the whole result otherwise.',
  idle: "nothing had a lastModified annotation",
  uses: { allTraffic },
  clauses: [{ since: "2025-06-18", level: "COMPAT", at: "server/resources#annotations" }],
  watch: ({ pass, fail }) =>
    watchHolders((holder, place) => {
      const time = dig(holder, "annotations", "lastModified");
      if (typeof time !== "string") return;
      if (ZONED_TIME.test(time)) return pass();
      const { subject, exhibits } = place();
      fail(
        subject,
        `In ${subject}, lastModified is ${quote(time)}, which is no ISO 8601 time with a zone.`,
        ...exhibits,
      );
    }),
});
