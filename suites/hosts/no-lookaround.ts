import { monitor, quote } from "../../harness/api.js";
import { HOST_CLAUSE, watchInputSchemas } from "./support/hosts.js";
import { lists } from "../traffic/lists.js";

/** The opening of the first one that is neither escaped nor in a character class. */
function lookaroundIn(pattern: string): string | undefined {
  let inClass = false;
  for (const [token] of pattern.matchAll(/\\.|[[\]]|\(\?<?[=!]/gs)) {
    if (token === "[" || token === "]") inClass = token === "[";
    else if (!inClass && token.startsWith("(")) return token;
  }
  return undefined;
}

export default monitor({
  id: "hosts/no-lookaround",
  title: "No pattern in an input schema looks ahead or behind, for OpenAI models (reported, not measured)",
  fix: 'Rewrite the pattern without lookaround, or remove it and check the value in the tool. For an address, "format": "email" is enough. Reported at https://github.com/cline/cline/pull/14019',
  needs: { capability: "tools" },
  uses: { lists },
  clauses: [HOST_CLAUSE],
  watch: (context) =>
    watchInputSchemas(context, ({ schema: { pattern } }, complain) => {
      const found = typeof pattern === "string" && lookaroundIn(pattern);
      if (found) complain(`has the lookaround ${quote(found)}, which OpenAI is reported to refuse`, "pattern");
    }),
});
