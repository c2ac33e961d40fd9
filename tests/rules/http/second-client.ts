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
    "each reply evicts the other sessions": {
      plant: onHttp(async (exchange, next, sessions) => {
        const own = exchange.headers["mcp-session-id"];
        if (sessions.has(own)) for (const id of sessions.keys()) if (id !== own) sessions.delete(id);
        return next();
      }),
      says: /ended the first/,
    },
    "a new session replaces the old, under one revision": {
      plant: [
        speaks("2025-11-25"),
        onHttp((exchange, next, sessions) => {
          if (exchange.json?.method === "initialize") sessions.clear();
          return next();
        }),
      ],
      settings: { transport: "streamable-http", spec: ["2025-11-25"] },
      under: ["2025-11-25"],
      says: /ended the first/,
    },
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
