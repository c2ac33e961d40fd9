import { cases } from "../../support/cases.js";
import { withInput, withProperty } from "../../support/lists.js";

const patterns = ["^\\_\\-$", "^\\p{L}+$", "[\\u{1F600}-\\u{1F64F}]", "(?i:a)", "(?<x>a)|(?<x>b)"];

export default cases({
  passes: { plant: withProperty({ anyOf: patterns.map((pattern) => ({ pattern })) }) },
  legal: {
    "data named pattern": {
      unjudged: "no tool schema has a pattern",
      plant: withProperty({ default: { pattern: "*.ts" } }),
    },
  },
  fails: {
    "a glob": { plant: withProperty({ pattern: "*.ts" }), says: /value\.pattern holds "\*\.ts".*Nothing to repeat/ },
    "Python's syntax": { plant: withProperty({ pattern: "(?P<a>x)" }), says: /Invalid group/ },
    "a key of patternProperties": { plant: withInput({ patternProperties: { "[": {} } }), says: /patternProperties/ },
  },
});
