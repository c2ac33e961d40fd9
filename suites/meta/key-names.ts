import { allTraffic, monitor } from "../../harness/api.js";
import { isWellFormedKey, watchMeta } from "../shared/fields.js";

export default monitor({
  id: "meta/key-names",
  title: "The keys of _meta are well formed",
  fix: 'Name the key like "com.example/my-key": an optional prefix of dotted labels and a slash, then letters and digits with "-", "_" or "." only between them.',
  idle: "no message had _meta",
  uses: { allTraffic },
  clauses: [{ since: "2025-06-18", level: "MUST", at: "basic/index#meta" }],
  watch: (context) => watchMeta(context, (key) => !isWellFormedKey(key) && "is not a valid key name"),
});
