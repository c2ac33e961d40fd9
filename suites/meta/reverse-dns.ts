import { allTraffic, monitor } from "../../harness/api.js";
import { prefixLabels, watchMeta } from "../shared/fields.js";

const TOP_LEVEL = /^(?:com|org|net|io|dev|ai|app|co)$/i;

export default monitor({
  id: "meta/reverse-dns",
  title: "The prefixes of _meta keys are domain names in reverse",
  fix: 'Turn the prefix around: "com.example/key", not "example.com/key".',
  idle: "no message had _meta",
  uses: { allTraffic },
  clauses: [{ since: "2025-11-25", level: "SHOULD", at: "basic/index#meta" }],
  watch: (context) =>
    watchMeta(context, (key) => {
      const [first = "", ...rest] = prefixLabels(key);
      // Two letters may be a country's top-level domain.
      const reversed = first.length === 2 || TOP_LEVEL.test(first);
      return !reversed && TOP_LEVEL.test(rest.at(-1) ?? "") && "has a domain name the usual way round as its prefix";
    }),
});
