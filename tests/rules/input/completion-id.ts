import { CALLS_ASK, LINK, asksFor } from "../../reference/asking.js";
import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const completes = (elicitationId) => ({
  plant: [
    asksFor("elicitation/create", LINK, "2025-11-25"),
    editResult("tools/call", (_result, request, peer) => {
      const asked =
        peer.revision === "2025-11-25" && request.params.name === "ask" && peer.clientCapabilities.elicitation?.url;
      if (asked) peer.notify("notifications/elicitation/complete", { elicitationId });
    }),
  ],
  settings: CALLS_ASK,
});

export default cases({
  passes: completes(LINK.elicitationId),
  fails: { "another's id": { ...completes("someone-else"), says: /"someone-else".*never sent/ } },
});
