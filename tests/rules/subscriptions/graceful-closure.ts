import { onHttp } from "../../reference/index.js";
import { endsAtOnce, LISTEN } from "../../reference/listen-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const hangsUp = onHttp((exchange, next) => {
  const handled = next();
  if (exchange.json?.method === LISTEN) {
    const endOnceOpen = () => {
      if (exchange.response.headersSent) exchange.response.end();
      else if (exchange.isOpen) setImmediate(endOnceOpen);
    };
    endOnceOpen();
  }
  return handled;
});

export default cases({
  passes: { plant: endsAtOnce, settings: MODERN_HTTP },
  fails: {
    "the stream ends after the acknowledgement": { plant: hangsUp, says: /without a response/, settings: MODERN_HTTP },
  },
});
