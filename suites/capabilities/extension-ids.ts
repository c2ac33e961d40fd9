import { dig, monitor, objectOr, quote } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { isWellFormedKey } from "../shared/fields.js";

export default monitor({
  id: "capabilities/extension-ids",
  title: "Extension identifiers are _meta keys with a prefix",
  fix: 'Name the extension like "com.example/my-extension".',
  idle: "no extension is declared",
  uses: {},
  clauses: [{ ...MODERN, level: "MUST", at: "basic/versioning#extension-negotiation" }],
  watch: ({ pass, fail }) => ({
    result(reply) {
      if (reply.request.method !== "server/discover") return;
      for (const id of Object.keys(objectOr(dig(reply.result, "capabilities", "extensions")))) {
        const fault = id.includes("/") ? !isWellFormedKey(id) && "is not a valid key name" : "has no prefix";
        if (fault) fail(`extension ${quote(id)}`, `The extension identifier ${quote(id)} ${fault}.`, reply);
        else pass();
      }
    },
  }),
});
