import { Type, type Static, type TSchema } from "@sinclair/typebox";
import { dig } from "../harness/basics/json.js";
import type { Baseline } from "../reports/baseline.js";
import { FORMS, LEVELS, type BaselineEntry } from "../reports/report.js";
import { byText, groupBy } from "../reports/summary.js";
import { mapOf } from "./config-schema.js";
import type { JsonFile } from "./json-file.js";
// Every revision and rule there has been, oldest first, so that a count says which ones a baseline's writer had.
import RULE_ORDER from "./rule-order.json" with { type: "json" };

const FORMAT_VERSION = 2;

const CLOSED = { additionalProperties: false };
const Text = Type.Optional(Type.String());
const Texts = Type.Array(Type.String());
const oneOrMore = <T extends TSchema>(item: T) => Type.Optional(Type.Union([item, Type.Array(item, { minItems: 1 })]));

/** It accepts each of its subjects under each of its revisions and transports. */
const Cause = Type.Object(
  {
    server: Text,
    rule: Type.String(),
    level: Type.Optional(Type.Union(LEVELS.map((level) => Type.Literal(level)))),
    message: Text,
    reason: Text,
    subject: oneOrMore(Type.String()),
    revisions: Type.Array(Type.String({ pattern: String.raw`^\d{4}-\d\d-\d\d$` }), { minItems: 1 }),
    transport: oneOrMore(Type.Union(FORMS.map((form) => Type.Literal(form)))),
    // By subject, where they differ.
    needs: Type.Optional(Type.Union([Type.String(), mapOf(Type.String())])),
  },
  CLOSED,
);
type Cause = Static<typeof Cause>;

const Stored = Type.Object(
  {
    formatVersion: Type.Union([Type.Literal(1), Type.Literal(FORMAT_VERSION)]),
    failures: Type.Array(Cause),
    knownRules: Type.Optional(Type.Integer({ minimum: 0 })),
    newRules: Type.Optional(Texts),
    // Format 1 spelled out what `knownRules` counts.
    ruleSet: Type.Optional(Type.Object({ revisions: Texts, rules: Texts }, CLOSED)),
  },
  CLOSED,
);

export function baselineIn(file: JsonFile): Baseline {
  const version = dig(file.value, "formatVersion");
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw file.errorAt(["formatVersion"], `This baseline has format ${version}, which needs a newer mcp-conformance.`);
  }
  if (dig(file.value, "results"))
    throw file.errorAt([], "This is a report, not a baseline. Write one with --update-baseline.");
  const { failures, knownRules = RULE_ORDER.length, newRules = [], ruleSet } = file.as(Stored);
  const known = new Set(ruleSet ? [...ruleSet.revisions, ...ruleSet.rules] : RULE_ORDER.slice(0, knownRules));
  return { failures: entriesOf(failures), newer: [...newRules, ...RULE_ORDER.filter((name) => !known.has(name))] };
}

/** One entry for each subject and transport. */
function entriesOf(causes: readonly Cause[]): BaselineEntry[] {
  return causes.flatMap(({ subject: subjects, transport: transports, message, needs: allNeeds, ...shared }) =>
    [subjects].flat().flatMap((subject, index) => {
      const needs = typeof allNeeds === "object" ? dig(allNeeds, subject ?? "") : allNeeds;
      return [transports].flat().map((transport) => ({
        ...shared,
        ...(subject !== undefined && { subject }),
        ...(transport && { transport }),
        ...(typeof needs === "string" && { needs }),
        ...(index === 0 && message !== undefined && { message }),
      }));
    }),
  );
}

export function baselineText({ failures, newer }: Baseline): string {
  const stored = {
    formatVersion: FORMAT_VERSION,
    failures: joined(joined(failures, "transport"), "subject").map(inReadingOrder),
    knownRules: RULE_ORDER.length,
    newRules: newer.length > 0 ? [...new Set(newer)] : undefined,
  };
  const lists = /(?<=^ +"(?:revisions|transport|newRules)": \[)[^\]]*/gm;
  return `${JSON.stringify(stored, undefined, 2).replace(lists, (list) => list.trim().replace(/\s+/g, " "))}\n`;
}

/** Joins only entries that agree in all else that counts, so the result accepts nothing more. */
function joined(causes: readonly Cause[], field: "subject" | "transport"): Cause[] {
  const groups = groupBy(causes, ({ server, rule, revisions, reason, subject, transport, needs }) => {
    const apart = field === "subject" ? [subject === undefined, transport] : [transport === undefined, subject, needs];
    return JSON.stringify([server, rule, revisions, reason, apart]);
  });
  return [...groups.values()].map((group) => {
    const values = [...new Set(group.flatMap((cause) => cause[field] ?? []))].sort(byText);
    const message = group.find((cause) => cause.message)?.message;
    const bySubject = group.flatMap(({ subject = "", needs }) =>
      typeof needs === "string" ? [[String(subject), needs] as const] : [],
    );
    const needs = group.every((cause) => cause.needs === group[0].needs)
      ? group[0].needs
      : Object.fromEntries(bySubject);
    return { ...group[0], message, needs, [field]: values.length > 1 ? values : values[0] };
  });
}

function inReadingOrder({ server, rule, level, message, reason, subject, revisions, transport, needs }: Cause): Cause {
  return { server, rule, level, message, reason, subject, revisions, transport, needs };
}
