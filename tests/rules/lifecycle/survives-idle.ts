import { onHttp, onInput } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const settings = { idleMs: 900, spec: ["2025-11-25"], rule: "lifecycle/survives-idle" };
const under = settings.spec;
const watchdog = (bite) =>
  onInput((_line, peer, next) => {
    clearTimeout(peer.state.timer);
    peer.state.timer = setTimeout(() => bite(peer), 700).unref();
    next();
  });
const expires = (status) => (server) => {
  const lastUsed = new Map();
  onHttp((exchange, next) => {
    const id = exchange.headers["mcp-session-id"];
    if (id && performance.now() - lastUsed.get(id) > 700) return exchange.reply(status);
    lastUsed.set(id, performance.now());
    return next();
  })(server);
};
const overHttp = { ...settings, transport: "streamable-http" };

export default cases({
  passes: { settings: { idleMs: 10 } },
  legal: { "a session that expires with 404": { plant: expires(404), settings: overHttp } },
  fails: {
    "a watchdog that exits": { plant: watchdog((peer) => peer.exit(0)), settings, under, says: /silence.*exited/ },
    "a session that expires with 500": { plant: expires(500), settings: overHttp, under, says: /silence.*HTTP 500/ },
  },
});
