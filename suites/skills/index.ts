import type { Rule } from "../../harness/api.js";
import directoryRead from "./directory-read.js";
import entryShape from "./entry-shape.js";
import filesMatch from "./files-match.js";
import format from "./format.js";
import frontmatter from "./frontmatter.js";
import getListed from "./get-listed.js";
import limits from "./limits.js";
import manifest from "./manifest.js";
import resourceMetadata from "./resource-metadata.js";
import served from "./served.js";
import uniqueNames from "./unique-names.js";
import unknownUri from "./unknown-uri.js";
import uri from "./uri.js";

const rules: Rule[] = [
  directoryRead,
  entryShape,
  filesMatch,
  format,
  frontmatter,
  getListed,
  limits,
  manifest,
  resourceMetadata,
  served,
  uniqueNames,
  unknownUri,
  uri,
];

export default rules;
