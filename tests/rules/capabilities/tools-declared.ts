import { configure, editMessage } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const hidden = editMessage(({ result }) => void delete result?.capabilities?.tools);

export default cases({
  legal: {
    "no capabilities at all": { plant: configure((server) => void (server.capabilities = {})) },
    "an empty list": { plant: [hidden, configure((server) => void (server.tools = []))] },
  },
  fails: { "served but not declared": { plant: hidden, says: /tools\/list lists tools/ } },
});
