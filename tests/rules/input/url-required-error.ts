import { FORM, LINK } from "../../reference/asking.js";
import { onRequest, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const requiring = (data) => ({
  plant: onRequest("tools/call", (request, peer, next) =>
    peer.revision === "2025-11-25" && request.params.name === "echo"
      ? Promise.reject(rpcError(-32042, "Sign in", data))
      : next(),
  ),
  settings: { call: "echo" },
});

export default cases({
  passes: requiring({ elicitations: [LINK] }),
  fails: {
    "no list": { ...requiring(undefined), says: /lists no elicitations/ },
    "a form": { ...requiring({ elicitations: [FORM] }), says: /not a whole one in URL mode/ },
  },
});
