// Brings the ledger in line with a checkout of the specification, and prints the statements that are open.
import { DISPOSITIONS, nameOf, readLedger, writeLedger, type Entry } from "./ledger/entries.js";
import { hasProse } from "./ledger/statements.js";
import { entriesOf, isLeftOut } from "./ledger/verify.js";
import { readSpec, specCheckout } from "./spec-checkout.js";

const specRoot = specCheckout("npm run ledger -- <spec> [--all] [<page prefix>...]");
if (!hasProse(specRoot)) {
  console.error(`${specRoot} has no docs/specification.`);
  process.exit(2);
}
const [, ...words] = process.argv.slice(2);
const prefixes = words.filter((word) => word !== "--all");

const ledger = readLedger();
const byName = new Map(ledger.map((entry) => [nameOf(entry), entry]));
const byFingerprint = new Map(ledger.map((entry) => [entry.fingerprint, entry]));
const spec = readSpec(specRoot);
const entries: Entry[] = ledger.filter(({ page }) => isLeftOut(page, spec));
let open = 0;
for (const [name, { text, ...fresh }] of entriesOf(spec)) {
  // A sentence that only moved keeps its disposition.
  const entry = { ...(byName.get(name) ?? byFingerprint.get(fresh.fingerprint)), ...fresh };
  entries.push(entry);
  const disposition = DISPOSITIONS.find((field) => entry[field] !== undefined);
  if (!disposition) open++;
  const wanted = prefixes.length === 0 || prefixes.some((prefix) => name.startsWith(prefix));
  if (!wanted || (disposition && !words.includes("--all"))) continue;
  const span = [...new Set([entry.revisions[0], entry.revisions.at(-1)])].join("..");
  console.log(
    `${name} ${span}\n  ${text}${disposition ? `\n  => ${disposition}: ${JSON.stringify(entry[disposition])}` : ""}`,
  );
}
writeLedger(entries);
console.log(`${entries.length} entries, ${open} open.`);
