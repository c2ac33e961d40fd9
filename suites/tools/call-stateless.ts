import { probe, Skip } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { differ, readingOf } from "../shared/listings.js";
import { steadyReading } from "../shared/stateless.js";
import { listChanges } from "../traffic/changes.js";

export default probe({
  id: "tools/call-stateless",
  title: "A call does not change the tools or prompts of its own connection",
  fix: "List the same tools and prompts whatever was called before. Let a tool take a handle as an argument, instead of unlocking others.",
  needs: { capability: "tools", call: true, transports: ["stdio"] },
  uses: { listChanges },
  clauses: [{ ...MODERN, level: "MUST", at: "server/tools#capabilities" }],
  // What is announced counts as a change over time, and so do resources, which are what many tools make.
  async check({ client, calls, listChanges: changes, startAfresh, fail }) {
    if (calls.length === 0) throw new Skip("no tool was called");
    const suspects = changes.filter(({ kind, isAnnounced }) => kind !== "resources" && !isAnnounced);
    if (suspects.length === 0) return;
    // A process that is left alone for as long shows what time does, and what the calls did to the world.
    let waitMs = Math.min(client.connection.ageMs, client.connection.timeoutMs);
    await startAfresh();
    for (const { kind, before, after } of suspects) {
      const untouched = await steadyReading(client, kind, waitMs);
      waitMs = 0;
      if (!untouched || differ(untouched, readingOf(before, kind))) continue;
      const message = `${kind}/list gets other ${kind} after the calls, in the process that served them and not in a new one.`;
      fail(
        `${kind}/list`,
        message,
        ...before.pages.slice(0, 1),
        ...calls.slice(0, 3).map(({ last }) => last.request),
        ...after.pages.slice(0, 1),
      );
    }
  },
});
