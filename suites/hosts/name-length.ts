import { monitor } from "../../harness/api.js";
import { HOST_CLAUSE } from "./support/hosts.js";
import { watchItems } from "../shared/items.js";
import { lists } from "../traffic/lists.js";

const LIMIT = 64;
const ROOM = LIMIT - "mcp__".length - "__".length;
/** The user names the server in the host's config, so its length is not on the wire. */
const SERVER_NAME_LENGTH = 12;

export default monitor({
  id: "hosts/name-length",
  title: "Tool names leave room for the prefix that Claude Code adds",
  fix: "Shorten the name to 45 characters or fewer, which allows a server name of 12. A longer server name, or a plugin's, needs more room. Reported at https://github.com/ChromeDevTools/chrome-devtools-mcp/issues/1169",
  needs: { capability: "tools" },
  uses: { lists },
  clauses: [HOST_CLAUSE],
  watch: (context) =>
    watchItems(context, "tools", ({ name }, complain) => {
      if (typeof name !== "string" || name.length <= ROOM - SERVER_NAME_LENGTH) return;
      const left = ROOM - name.length;
      const when = left > 0 ? `when the server's name has more than ${left}` : "whatever the server's name";
      complain(
        `has a name of ${name.length} characters, so mcp__<server>__<tool> passes Claude Code's limit of ${LIMIT} ${when}`,
      );
    }),
});
