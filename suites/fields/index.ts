import type { Rule } from "../../harness/api.js";
import iconSource from "./icon-source.js";
import lastModified from "./last-modified.js";
import mimeType from "./mime-type.js";

const rules: Rule[] = [iconSource, lastModified, mimeType];

export default rules;
