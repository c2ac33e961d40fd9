import { issuesIds } from "../../reference/http/plants.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: { "a long fixed prefix": { plant: issuesIds((own) => `eu-west-1.node-7.session.${own}`) } },
  fails: {
    "a counter": { plant: issuesIds((_own, count) => String(count + 1)), says: /can be guessed/ },
    "the clock": { plant: issuesIds((_own, count) => `session-${1.7e12 + count * 37}`), says: /can be guessed/ },
    "one id for all": { plant: issuesIds(() => "5f0c9d1e7b3a4c68a2d4"), settings: { jobs: 1 }, says: /the same id/ },
  },
});
