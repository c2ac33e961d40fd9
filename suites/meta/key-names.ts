import { dig, listOr, objectOr, quote } from "../../harness/json.js";
import { LIST_KINDS } from "../../harness/lists.js";
import { monitor } from "../../harness/rule.js";
import { locate } from "../shared/shape.js";

const LABEL = /^[a-z](?:[a-z\d-]*[a-z\d])?$/i;
const NAME = /^(?:[a-z\d](?:[\w.-]*[a-z\d])?)?$/i;

export default monitor({
  id: "meta/key-names",
  title: "The keys of _meta are well formed",
  fix: 'Name the key like "com.example/my-key": an optional prefix of dotted labels and a slash, then letters and digits with "-", "_" or "." only between them.',
  idle: "no result had _meta",
  clauses: [{ since: "2025-06-18", level: "MUST", at: "basic/index#meta" }],
  watch: ({ pass, fail }) => ({
    result(reply) {
      const inspect = (holder: unknown, path: (string | number)[]): void => {
        for (const key of Object.keys(objectOr(dig(holder, "_meta")))) {
          pass();
          if (isWellFormed(key)) continue;
          const { subject, exhibits } = locate(reply, path);
          fail(quote(key), `In ${subject}, the _meta key ${quote(key)} is not a valid key name.`, ...exhibits);
        }
      };
      inspect(reply.result, []);
      for (const field of [...LIST_KINDS, "content", "contents"]) {
        listOr(reply.result[field]).forEach((item, index) => inspect(item, [field, index]));
      }
    },
  }),
});

function isWellFormed(key: string): boolean {
  const slash = key.indexOf("/");
  const labels = slash < 0 ? [] : key.slice(0, slash).split(".");
  return labels.every((label) => LABEL.test(label)) && NAME.test(key.slice(slash + 1));
}
