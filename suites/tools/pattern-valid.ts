import { monitor, objectOr, quote } from "../../harness/api.js";
import { lists } from "../traffic/lists.js";
import { subschemasOf } from "../shared/subschemas.js";
import { watchToolSchemas } from "../shared/tool-schemas.js";

/** ES2025 allows `(?i:…)` and a group name in several alternatives, which Node 20 cannot parse. */
const NEWER_GROUP = /\(\?(?:[ims]{1,3}(?:-[ims]{0,3})?:|-[ims]{1,3}:|<[A-Za-z_$][\w$]*>)/g;

/** The pattern is only parsed, never run. */
function syntaxError(pattern: string, flags: string): string | undefined {
  try {
    RegExp(pattern, flags);
    return undefined;
  } catch (error) {
    return String(error).split(": ").at(-1);
  }
}

/** Why it is no regular expression, with the Unicode flag or without. */
function faultOf(pattern: string): string | undefined {
  return syntaxError(pattern, "u") && syntaxError(pattern.replaceAll(NEWER_GROUP, "("), "");
}

export default monitor({
  id: "tools/pattern-valid",
  title: "Each pattern in a tool's schemas is a regular expression",
  fix: "Write it in JavaScript's syntax (ECMA-262), which has no (?P<name>…), (?i) or possessive quantifiers.",
  needs: { capability: "tools" },
  idle: "no tool schema has a pattern",
  uses: { lists },
  // The SHOULD is JSON Schema's own, and binds once the protocol names a dialect.
  clauses: [
    { until: "2025-06-18", level: "COMPAT", at: "server/tools#tool" },
    { since: "2025-11-25", level: "SHOULD", at: "basic/index#schema-validation" },
  ],
  watch: (context) =>
    watchToolSchemas(context, ({ field, schema: root, complain }) => {
      for (const { schema, path } of subschemasOf(root, [field])) {
        const judge = (keyword: string, pattern: string): void => {
          context.pass();
          const fault = faultOf(pattern);
          if (fault) complain([...path, keyword], `holds ${quote(pattern)}, which is no regular expression (${fault})`);
        };
        if (typeof schema.pattern === "string") judge("pattern", schema.pattern);
        for (const pattern of Object.keys(objectOr(schema.patternProperties))) judge("patternProperties", pattern);
      }
    }),
});
