import { LEGACY } from "../../../schemas/revisions.js";
import { editMessage, onReady } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";

const announces = (id?: unknown) =>
  onReady(
    (peer) => peer.era === "legacy" && peer.send({ jsonrpc: "2.0", id, method: "notifications/tools/list_changed" }),
  );

export default cases({
  passes: { plant: announces() },
  fails: {
    "a null id": { plant: announces(null), says: /has the id null/, under: LEGACY },
    "a number": { plant: announces(77), says: /has the id 77/, under: LEGACY },
    "a number on progress": {
      plant: editMessage((message) =>
        message.method === "notifications/progress" ? { ...message, id: 77 } : undefined,
      ),
      ...onlyUnder("2026-07-28", { call: "count" }),
      says: /has the id 77/,
    },
  },
});
