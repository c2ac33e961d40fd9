import { clip } from "../escape.js";
import { count } from "../phrases.js";
import { HOST_IDS, hostNames, type HostVerdict, type Report, type Result } from "../report.js";
import { groupBy } from "../summary.js";
import type { Note, NoteOptions } from "./note.js";

const LINES_SHOWN = 4;

/** A line for each way in which hosts fail, then one for those that work. */
export function hostLines({ hosts = [], server, judged }: Report, { verbose }: NoteOptions): Note {
  // Where the server was not opened, the diagnosis says all.
  const known = judged.length > 0 ? hosts : [];
  const working = known.filter(({ connects, lost }) => connects && lost.length === 0);
  const others = groupBy(
    known.filter((host) => !working.includes(host)),
    ({ connects, lost, reason }) => JSON.stringify([connects, lost.length, reason]),
  );
  const troubles = [...others.values()].map((group) => troubleOf(group, server.tools.length));
  const where = working.length === HOST_IDS.length ? "all five hosts" : namesOf(working);
  const altering = known.filter(({ altered }) => altered.length > 0);
  const altered = altering.map(({ id, altered: { length } }, index) =>
    index === 0 ? `${hostNames(id)} alters ${count(length, "tool")}` : `${hostNames(id)} ${length}`,
  );
  const summary = [working.length > 0 ? `Works in ${where}` : "", altered.join(", ")].filter(Boolean).join(". ");
  const details = (verbose ? altering : []).flatMap(({ id, altered: changes }) =>
    [...groupBy(changes, ({ message }) => message)].map(
      ([message, same]) => `${hostNames(id)}, ${clip(same.map(({ tool }) => tool).join(", "), 200)}: ${message}`,
    ),
  );
  return { label: "Hosts", lines: [...troubles, summary, ...details].filter(Boolean), shown: LINES_SHOWN };
}

function troubleOf(group: readonly [HostVerdict, ...HostVerdict[]], listed: number): string {
  const [{ connects, lost, reason = "" }] = group;
  const names = namesOf(group);
  const why = clip(group.length > 1 ? reason.replace(/^it /, "each ") : reason, 300);
  if (connects === null)
    return `No verdict for ${group.length === HOST_IDS.length ? "any host" : names}: ${clip(reason, 300)}`;
  if (!connects) return `${names} cannot connect: ${why}`;
  const total = Math.max(listed, lost.length);
  return `${names} ${group.length > 1 ? "lose" : "loses"} ${lost.length} of ${count(total, "tool")}: ${why}`;
}

function namesOf(hosts: readonly HostVerdict[]): string {
  return hostNames(...hosts.map(({ id }) => id));
}

/** Which hosts a failure breaks, if they were tried with it. */
export function breaksText({ breaks }: Result): string | undefined {
  if (!breaks) return undefined;
  return breaks.length > 0 ? `It breaks ${hostNames(...breaks)}.` : "None loses a tool to it.";
}
