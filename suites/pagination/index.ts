import type { Rule } from "../../harness/api.js";
import cursorAccepted from "./cursor-accepted.js";
import cursorStable from "./cursor-stable.js";
import ends from "./ends.js";
import invalidCursor from "./invalid-cursor.js";
import noDuplicates from "./no-duplicates.js";

const rules: Rule[] = [cursorAccepted, cursorStable, ends, invalidCursor, noDuplicates];

export default rules;
