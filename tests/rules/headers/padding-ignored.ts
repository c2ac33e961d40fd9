import { onHttp } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

/** Node trims a value before any handler sees it, so this counts the bytes of the request that its parts leave over. */
const refusesPadding = (server) => {
  const read = new WeakMap();
  onHttp((exchange, next) => {
    const { socket, method, url, rawHeaders } = exchange.request;
    const head = `${method} ${url} HTTP/1.1\r\n${rawHeaders.join("::")}\r\n\r\n`;
    const padding = socket.bytesRead - (read.get(socket) ?? 0) - head.length - Buffer.byteLength(exchange.body);
    read.set(socket, socket.bytesRead);
    return padding > 0 && exchange.headers["mcp-name"] ? exchange.refuse(400, -32020, "Mcp-Name differs") : next();
  })(server);
};

export default cases({
  fails: {
    "compared untrimmed": {
      plant: refusesPadding,
      settings: MODERN_HTTP,
      says: /white space around Mcp-Name got HTTP 400/,
    },
  },
});
