import { duration, NamedFailure, probe, settlesWithin, Skip, Unanswered } from "../../harness/api.js";
import { LEGACY, MODERN } from "../../schemas/revisions.js";
import { describeLoss, usualReply } from "../traffic/mishap.js";

export default probe({
  id: "lifecycle/survives-idle",
  title: "The server still answers after a silence",
  fix: "Remove the idle timer. A host keeps a server for hours between two requests, and ends it by closing the connection.",
  needs: { turn: "ordered" },
  uses: { usualReply },
  // A server is allowed to shut down, but few hosts start it again.
  clauses: [
    { ...LEGACY, level: "COMPAT", at: "basic/lifecycle#shutdown" },
    { ...MODERN, level: "COMPAT", at: "basic/transports/stdio#shutdown" },
  ],
  async check({ client, settings: { idleMs }, usualReply: usual }) {
    if (!idleMs) throw new Skip("--idle is not set");
    const { connection } = client;
    await settlesWithin(connection.ended, idleMs);
    // Not through `request`, which would go on in a new process.
    const answer = await connection.replyTo(client.start(client.harmlessMethod));
    const silence = `Left in silence for up to ${duration(idleMs)}, the server`;
    if (answer instanceof Unanswered) {
      // A 404 tells the client to open a new session, which it then does.
      if (answer.exchange?.status === 404) return;
      if (answer.excuse) throw answer;
      throw new NamedFailure(
        answer.kind,
        `${silence} ${answer.kind === "refused" ? answer.what : describeLoss(answer)}.`,
        answer,
      );
    }
    if (answer.error && !usual.error)
      throw new NamedFailure(
        "refused",
        `${silence} refused a ${answer.request.method} that it had served before.`,
        answer,
      );
  },
});
