import { allTraffic, monitor, quote } from "../../harness/api.js";
import { mimeTypeFault } from "../shared/content.js";
import { watchHolders } from "../shared/fields.js";

export default monitor({
  id: "fields/mime-type",
  title: "The mimeType of a resource is a MIME type",
  fix: 'Give a type and subtype, such as "text/plain", or leave mimeType out. Hosts choose how to show a resource by it.',
  idle: "no resource had a mimeType",
  uses: { allTraffic },
  clauses: [{ level: "COMPAT", at: "server/resources#resource" }],
  watch: ({ pass, fail }) =>
    watchHolders((holder, place, isEmbedded) => {
      // Content blocks have a type, and rules of their own.
      if ("type" in holder || isEmbedded || typeof holder.mimeType !== "string") return;
      const fault = mimeTypeFault(holder.mimeType);
      if (!fault) return pass();
      const { subject, exhibits } = place();
      fail(quote(holder.mimeType), `In ${subject}, mimeType ${fault}.`, ...exhibits);
    }),
});
