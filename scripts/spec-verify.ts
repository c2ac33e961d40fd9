import { RULES } from "../suites/index.js";
import { readLedger } from "./ledger/entries.js";
import { hasProse } from "./ledger/statements.js";
import { citationProblems, statementProblems } from "./ledger/verify.js";
import { verifySchemas } from "./schemas/verify.js";
import { readSpec, specCheckout } from "./spec-checkout.js";

const specRoot = specCheckout("npm run spec:verify -- <spec>");
const { problems, summary } = await verifySchemas(specRoot);
const ledger = readLedger();
const spec = hasProse(specRoot) ? readSpec(specRoot) : undefined;
if (spec) problems.push(...statementProblems(ledger, spec), ...citationProblems(RULES, spec));

for (const problem of problems) console.error(problem);
console.log(summary);
console.log(
  spec
    ? `Compared ${ledger.length} ledger entries and the citations of ${RULES.length} rules with the prose.`
    : "The checkout has no docs/specification, so the ledger and the citations were not compared with the prose.",
);
process.exitCode = problems.length > 0 ? 1 : 0;
