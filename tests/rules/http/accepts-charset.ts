import { onHttp } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const refuses = (status: number) =>
  onHttp((exchange, next) =>
    exchange.headers["content-type"]?.includes(";") ? exchange.refuse(status, -32600, "Wrong type") : next(),
  );

export default cases({
  fails: {
    "415": { plant: refuses(415), says: /refused with HTTP 415/ },
    "an error under 200": { plant: refuses(200), says: /refused with HTTP 200/ },
  },
});
