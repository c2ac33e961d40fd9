import { monitor, quote } from "../../harness/api.js";
import { within } from "../../schemas/revisions.js";
import { HOST_CLAUSE } from "./support/hosts.js";
import { watchItems } from "../shared/items.js";
import { lists } from "../traffic/lists.js";

export default monitor({
  id: "hosts/name-characters",
  title: "Tool names have only letters, digits, underscores and hyphens, for Codex",
  fix: "Put an underscore in place of each dot or other character: files_read for files.read. Reported at https://github.com/openai/codex/issues/8174",
  needs: { capability: "tools" },
  uses: { lists },
  clauses: [HOST_CLAUSE],
  watch(context) {
    // From then on, tools/name-format reports all but the dot.
    const refused = within(context.revision, { since: "2025-11-25" }) ? /\./ : /[^\w-]/u;
    return watchItems(context, "tools", ({ name }, complain) => {
      const stray = typeof name === "string" && refused.exec(name)?.[0];
      if (stray) complain(`has ${quote(stray)} in its name, which is reported to fail every request in Codex`);
    });
  },
});
