import { closest } from "fastest-levenshtein";
import type { Diagnosis } from "../../reports/report.js";
import { quote } from "../basics/json.js";
import { LimitExceeded } from "../basics/limits.js";
import type { CallSettings } from "../basics/settings.js";
import { HOW_TO_GET_IN, WANTS_CREDENTIALS } from "../wire/http.js";
import { RevisionRun } from "./revision-run.js";

export function diagnoseLimit({ message, fix }: LimitExceeded): Diagnosis {
  return {
    cause: "limit",
    message: `${message} That is past the checker's limit, so the run was stopped.`,
    fix,
    evidence: [],
  };
}

/** Lists differ between revisions, so a tool is unknown only when none of them has it. */
export function diagnoseUnknownTool(runs: readonly RevisionRun[], { named }: CallSettings): Diagnosis | undefined {
  const listed = runs
    .flatMap(({ listings }) => listings.tools ?? [])
    .flatMap(({ name }) => (typeof name === "string" ? name : []));
  const unknown = named.find(({ name }) => !listed.includes(name));
  const listNeverCame = runs.some(({ unreadLists }) => unreadLists.has("tools"));
  if (!unknown || runs.length === 0 || listNeverCame) return undefined;
  return {
    cause: "unknown-tool",
    message: `--call names ${quote(unknown.name)}, which the server does not list.`,
    fix:
      listed.length > 0
        ? `Name a listed tool. The nearest is ${quote(closest(unknown.name, listed))}.`
        : "Leave out --call: the server lists no tools.",
    evidence: [],
  };
}

/** Some servers greet anyone and ask for credentials only then. A gate must not pass on the greeting. */
export function diagnoseGuardedLists(runs: readonly RevisionRun[]): Diagnosis | undefined {
  const keptOut = ({ listings, unreadLists, stoppedBy }: RevisionRun): boolean =>
    Object.keys(listings).length === 0 &&
    !stoppedBy &&
    [...unreadLists.values()].some((why) => why.startsWith(WANTS_CREDENTIALS));
  if (runs.length === 0 || !runs.every(keptOut)) return undefined;
  return {
    cause: "locked-out",
    message:
      "The server takes the opening but wants other credentials for every list, so its features were not judged.",
    fix: HOW_TO_GET_IN,
    evidence: [],
  };
}
