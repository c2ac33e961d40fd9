import { monitor, quote } from "../../harness/api.js";
import { watchItems } from "../shared/items.js";
import { lists } from "../traffic/lists.js";

const MAX_LENGTH = 128;

export default monitor({
  id: "tools/name-format",
  title: "Tool names have 1 to 128 letters, digits, underscores, hyphens or dots",
  fix: "Rename the tool using only A-Z, a-z, 0-9, _, - and the dot. A name for people goes in title.",
  needs: { capability: "tools" },
  uses: { lists },
  clauses: [{ since: "2025-11-25", level: "SHOULD", at: "server/tools#tool-names" }],
  watch: (context) =>
    watchItems(context, "tools", ({ name }, complain) => {
      const stray = /[^\w.-]/u.exec(name)?.[0];
      if (stray) complain(`has ${quote(stray)} in its name`);
      else if (name === "") complain("has an empty name");
      else if (name.length > MAX_LENGTH) complain(`has a name of ${name.length} characters, more than ${MAX_LENGTH}`);
    }),
});
