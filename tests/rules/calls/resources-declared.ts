import { returnsBlock } from "../../reference/calls.js";
import { configure } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const embeds = returnsBlock({ type: "resource", resource: { uri: "memo://a", text: "a" } });

export default cases({
  passes: { plant: embeds },
  fails: {
    "no capability": {
      plant: [embeds, configure(({ capabilities }) => delete capabilities.resources)],
      says: /does not declare resources/,
    },
  },
});
