import { count, revisionList } from "../phrases.js";
import { NEEDS_CALL, type Report } from "../report.js";
import { reasonsOf, rulesOf, type Reason } from "../summary.js";
import type { Note, NoteOptions } from "./note.js";

const UNDECLARED = /^(\S+) is not declared$/;

/** What was blocked, then what the user can unlock, then the rest in one line. */
export function notExercised({ results, diagnosis, server }: Report, { verbose }: NoteOptions): Note {
  const ran = new Set(rulesOf(results.filter(({ status }) => status !== "skip")));
  const skips = reasonsOf(
    results.filter(({ rule }) => !ran.has(rule)),
    "skip",
  );
  const line = ({ message, rules }: Reason, state = ""): string =>
    `${count(rules.length, "rule")}${state}: ${message}${verbose ? ` (${rules.join(", ")})` : ""}`;
  const blocked = reasonsOf(results, "blocked").map(({ message, rules }) =>
    line(
      { message: diagnosis && message.includes(diagnosis.message) ? "see the diagnosis" : message, rules },
      " blocked",
    ),
  );
  const canUnlock = ({ message }: Reason): boolean =>
    message === NEEDS_CALL ? server.tools.length > 0 : /(?:^|\s)--[a-z]/.test(message);
  const unlockable = skips.filter(canUnlock).map(({ message, rules }) => {
    const hint = `; --call or --call-read-only would unlock ${rules.length === 1 ? "it" : "them"}`;
    return line({ message: message === NEEDS_CALL ? message + hint : message, rules });
  });
  const rest = skips.filter((reason) => !canUnlock(reason));
  const unasked =
    server.era && server.unasked.length > 0 ? [`${revisionList(server.unasked)}: left out by --spec`] : [];
  return {
    label: "Not exercised",
    lines: [...blocked, ...unlockable, ...unasked, ...(verbose ? rest.map((reason) => line(reason)) : summary(rest))],
    shown: 6,
  };
}

function summary(skips: readonly Reason[]): string[] {
  const { size } = new Set(skips.flatMap(({ rules }) => rules));
  const undeclared = skips
    .flatMap(({ message }) => UNDECLARED.exec(message)?.[1] ?? [])
    .filter((name) => !name.includes("."));
  const which = undeclared.length > 0 ? `; it declares no ${undeclared.sort().join(", ")}` : "";
  return size > 0 ? [`${count(size, "rule")}: nothing to judge${which}`] : [];
}
