import { allTraffic, monitor, objectsIn, quote } from "../../harness/api.js";
import { watchHolders } from "../shared/fields.js";
import { uriFault } from "../shared/uri.js";

export default monitor({
  id: "fields/icon-source",
  title: "An icon's source is a URI",
  fix: "Give src as an absolute, percent-encoded URL, or as a data: URI with the image in base64, SVG too.",
  idle: "nothing had an icon",
  uses: { allTraffic },
  clauses: [{ since: "2025-11-25", level: "MUST", at: "schema#icon" }],
  watch: ({ pass, fail }) =>
    watchHolders((holder, place) => {
      for (const { src } of objectsIn(holder.icons)) {
        if (typeof src !== "string") continue;
        pass();
        const fault = uriFault(src);
        if (!fault) continue;
        const { subject, exhibits } = place();
        fail(subject, `In ${subject}, the icon source ${quote(src)} ${fault}.`, ...exhibits);
      }
    }),
});
