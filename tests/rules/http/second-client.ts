import { onHttp, speaks, type ServerDefinition } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const takesOne = (span: "at a time" | "ever", refusal: "error" | "status") => (server: ServerDefinition) => {
  let used = false;
  onHttp((exchange, next, sessions) => {
    if (exchange.json?.method !== "initialize") return next();
    if (span === "ever" ? used : sessions.size > 0)
      return refusal === "error" ? exchange.refuse(400, -32600, "Server already initialized") : exchange.reply(500);
    used = true;
    return next();
  })(server);
};
const says = /another's initialize got/;

export default cases({
  fails: {
    "one session at a time": { plant: takesOne("at a time", "error"), says },
    "one at a time, refused with a bare status": { plant: takesOne("at a time", "status"), says },
    "one session ever": { plant: takesOne("ever", "error"), under: ["2025-11-25"], says },
    "one ever, refused with a bare status": { plant: takesOne("ever", "status"), under: ["2025-11-25"], says },
    "one ever, on a legacy server": {
      plant: [speaks("2025-06-18", "2025-11-25"), takesOne("ever", "error")],
      under: ["2025-11-25"],
      says,
    },
  },
});
