import { editResult, speaks } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { withProperty, withTool } from "../../support/lists.js";

const DRAFT_07 = { $schema: "http://json-schema.org/draft-07/schema#" };
const TUPLE = { type: "array", items: [{ type: "string" }] };

export default cases({
  legal: {
    "a tool that is kept for an app": { plant: withTool({ _meta: { ui: { visibility: ["app"] } } }) },
    "a tuple that nothing refers to": { plant: withProperty({}, { ...DRAFT_07, definitions: { pair: TUPLE } }) },
  },
  fails: {
    "a tuple of draft-07": {
      plant: withProperty(TUPLE, DRAFT_07),
      says: /^Codex will lose a tool: tool "planted" has a list as items/,
      under: ["2026-07-28"],
    },
    "tools that are not declared": {
      plant: [speaks("2025-11-25"), editResult("initialize", ({ capabilities }) => void delete capabilities.tools)],
      says: /Claude Code.* will lose every tool: the server has no capabilities\.tools/,
      under: ["2025-11-25"],
      also: { "capabilities/tools-declared": ["2025-11-25"] },
    },
  },
});
