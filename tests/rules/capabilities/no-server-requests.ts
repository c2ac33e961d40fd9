import { onReady } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const sends = (method) => onReady((peer) => peer.era === "modern" && peer.request(method));

export default cases({
  fails: {
    "roots/list": { plant: sends("roots/list"), says: /sent the request "roots\/list"/ },
    "a keep-alive ping": { plant: sends("ping"), says: /sent the request "ping"/ },
  },
});
