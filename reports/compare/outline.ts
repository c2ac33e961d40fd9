import type { FailOn } from "../gate.js";
import { count, levelSpans } from "../phrases.js";
import { groupBy, rulesOf } from "../summary.js";
import {
  failsGate,
  type Change,
  type ComparedSide,
  type Comparison,
  type ConformanceChange,
  type OneSidedResult,
} from "./comparison.js";
import { shown } from "./shown.js";

/** A comparison as every format for people lays it out. All texts are plain, and may hold a server's. */
interface Outline {
  readonly title: string;
  readonly sections: readonly Section[];
  readonly passed: boolean;
  readonly conclusion: string;
}

interface Section {
  readonly heading: string;
  readonly tone: "bad" | "unsure" | "good" | "aside";
  readonly items: readonly Item[];
}

export interface Item {
  readonly subject: string;
  readonly path: string;
  readonly text: string;
  readonly standsOut?: boolean;
  /** Labelled values, which a format may fold away. */
  readonly details: readonly (readonly [label: string, value: string])[];
}

/** The same change to this many subjects is said once. */
const SHARED_BY = 3;
const NAMES_SHOWN = 30;

export function outlineOf(comparison: Comparison, failOn: FailOn): Outline {
  const { changes, regressions, fixes, oneSided, bump } = comparison;
  const ofKind = (kind: Change["kind"]): Item[] => changeItems(changes.filter((change) => change.kind === kind));
  const sections: Section[] = [
    { heading: "Breaking changes", tone: "bad", items: ofKind("breaking") },
    { heading: "Conformance regressions", tone: "bad", items: conformanceItems(regressions, true) },
    { heading: "To review", tone: "unsure", items: ofKind("review") },
    { heading: "Safe changes", tone: "good", items: ofKind("safe") },
    { heading: "Conformance fixes", tone: "good", items: conformanceItems(fixes, false) },
    { heading: "Rules that only one side ran", tone: "aside", items: oneSidedItems(oneSided) },
  ];
  const breaking = changes.filter(({ kind }) => kind === "breaking").length;
  const tally = `${count(breaking, "breaking change")}, ${count(conformanceItems(regressions, true).length, "regression")}`;
  return {
    title: `${nameOf(comparison.old)} → ${nameOf(comparison.new)}`,
    sections: sections.filter(({ items }) => items.length > 0),
    passed: !failsGate(comparison, failOn),
    conclusion: bump === "none" ? "No change. Semver bump: none." : `${tally}. Semver bump: ${bump}.`,
  };
}

function nameOf({ name, version, target }: ComparedSide): string {
  return [name ?? target, version].filter(Boolean).join(" ");
}

function changeItems(changes: readonly Change[]): Item[] {
  const nounOf = ({ subject }: Change): string => subject.replace(/ .*/s, "");
  const groups = groupBy(changes, (change) => JSON.stringify([nounOf(change), change.path, textOf(change)]));
  return [...groups.values()].flatMap((group): Item[] => {
    const [first] = group;
    const noun = nounOf(first);
    if (group.length < SHARED_BY || first.standsOut || noun === "protocol") {
      return group.map((change) => ({
        subject: change.subject,
        path: change.path,
        text: textOf(change),
        standsOut: change.standsOut,
        details: detailsOf(change),
      }));
    }
    const nameIn = ({ subject }: Change): string => subject.slice(noun.length + 1);
    const names = group.slice(0, NAMES_SHOWN).map(nameIn).join(", ") + (group.length > NAMES_SHOWN ? ", …" : "");
    const details = group
      .slice(0, NAMES_SHOWN)
      .flatMap((change) => detailsOf(change).map(([label, value]) => [`${nameIn(change)}, ${label}`, value] as const));
    return [{ subject: count(group.length, noun), path: first.path, text: `${textOf(first)} (${names})`, details }];
  });
}

function textOf({ message, revisions }: Change): string {
  return revisions ? `${message}, under ${revisions.join(", ")} only` : message;
}

/** The values, where the message does not say them already. */
function detailsOf({ message, old, new: now, example }: Change): Item["details"] {
  const whole = (value: unknown): string => (typeof value === "string" ? value : shown(value));
  const values = message.endsWith("changed")
    ? ([
        ["old", whole(old)],
        ["new", whole(now)],
      ] as const)
    : [];
  return [...values, ...(example === undefined ? [] : [["now refused", JSON.stringify(example)] as const])];
}

function conformanceItems(changes: readonly ConformanceChange[], withFix: boolean): Item[] {
  return [...groupBy(changes, ({ rule }) => rule)].map(([rule, group]) => {
    const messages = [...groupBy(group, ({ subject }) => subject).values()].map(([{ message }]) => message);
    const [first = "", ...others] = messages;
    const [{ fix, spec }] = group;
    const levels = levelSpans([...groupBy(group, ({ revision }) => revision).values()].map(([change]) => change));
    return {
      subject: rule,
      path: "",
      text: `(${levels.map(([level, list]) => `${level} in ${list}`).join("; ")}) ${withFix ? "" : "Was: "}${first}${others.length > 0 ? ` And ${others.length} more.` : ""}`,
      details: [
        ...others.slice(0, NAMES_SHOWN).map((message) => ["also", message] as const),
        ...(withFix && fix
          ? ([
              ["fix", fix],
              ["spec", spec],
            ] as const)
          : []),
      ],
    };
  });
}

function oneSidedItems(results: readonly OneSidedResult[]): Item[] {
  return [...groupBy(results, ({ side }) => side)].flatMap(([side, own]) => {
    const failed = own.filter(({ status }) => status === "fail");
    const passed = rulesOf(own).length - rulesOf(failed).length;
    const failures = [...groupBy(failed, ({ rule }) => rule)].map(([rule, group]): Item => {
      const levels = levelSpans(group).map(([level, list]) => `${level} in ${list}`);
      return {
        subject: rule,
        path: "",
        text: `fails on the ${side} side (${levels.join("; ")})`,
        details: [["finding", group[0].message]],
      };
    });
    return [
      ...failures,
      ...(passed > 0
        ? [
            {
              subject: count(passed, "rule"),
              path: "",
              text: `passed on the ${side} side, in revisions or features that the other lacks`,
              details: [],
            },
          ]
        : []),
    ];
  });
}
