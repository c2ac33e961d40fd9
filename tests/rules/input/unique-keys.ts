import { asksFor, CALLS_ASK, FORM } from "../../reference/asking.js";
import { editOutput } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const ask = asksFor("elicitation/create", FORM);
const twice = editOutput((line) => line.replace('"inputRequests":{', '$&"only":{"method":"roots/list"},'));

export default cases({
  passes: { plant: ask, settings: CALLS_ASK },
  legal: {
    "inputRequests itself twice": {
      plant: [ask, editOutput((line) => line.replace('"inputRequests":', '$&{"only":{"method":"roots/list"}},$&'))],
      settings: CALLS_ASK,
    },
  },
  fails: { "one key twice": { plant: [ask, twice], settings: CALLS_ASK, says: /"only" stands twice/ } },
});
