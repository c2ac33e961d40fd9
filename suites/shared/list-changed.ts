import { Failure, LISTS, probe, Skip, type Probe } from "../../harness/api.js";
import { announcementOf, listChanges } from "../traffic/changes.js";
import type { Changeable } from "./listings.js";

export function listChanged(kind: Changeable): Probe {
  return probe({
    id: `${kind}/list-changed`,
    title: `A change to the ${LISTS[kind].noun} list is announced`,
    fix: `Send ${announcementOf(kind)} to every client that listens whenever the list changes, or stop declaring listChanged.`,
    needs: { capability: `${kind}.listChanged`, call: true },
    uses: { listChanges },
    clauses: [{ level: "SHOULD", at: `server/${kind}#list-changed-notification` }],
    check(context) {
      const change = context.listChanges.find((each) => each.kind === kind);
      if (!change) throw new Skip("no call changed the list");
      if (change.isAnnounced) return;
      if (!change.wasListening) throw new Skip("the server kept no stream open for changes");
      const message = `${kind}/list had other ${kind} after the calls than before, and no ${announcementOf(kind)} came.`;
      throw new Failure(
        message,
        ...change.before.pages.slice(0, 1),
        ...context.calls.slice(0, 3).map(({ last }) => last.request),
        ...change.after.pages.slice(0, 1),
      );
    },
  });
}
