import type { Rule } from "../../harness/api.js";
import acceptsCrlf from "./accepts-crlf.js";
import acceptsLongLine from "./accepts-long-line.js";
import acceptsSplitLine from "./accepts-split-line.js";
import cleanStdout from "./clean-stdout.js";
import exitsOnEof from "./exits-on-eof.js";
import onePerLine from "./one-per-line.js";
import survivesMalformedLine from "./survives-malformed-line.js";
import utf8 from "./utf8.js";

const rules: Rule[] = [
  acceptsCrlf,
  acceptsLongLine,
  acceptsSplitLine,
  cleanStdout,
  exitsOnEof,
  onePerLine,
  survivesMalformedLine,
  utf8,
];

export default rules;
