import { VIEW, withApp } from "../../reference/apps.js";
import { cases } from "../../support/cases.js";
import { onRequest } from "../../reference/index.js";
import { refuse } from "../../support/features.js";

const unbuilt = onRequest("resources/read", ({ params }, _peer, next) =>
  params?.uri === VIEW ? refuse(-32603, "ENOENT")() : next(),
);

export default cases({
  passes: { plant: withApp() },
  fails: {
    "another URI, for a client with UI only": {
      plant: withApp({ meta: { ui: { resourceUri: "ui://reference/typo" } }, onlyForUi: true }),
      says: /is the view of tool "clock", but reading it got error/,
    },
    "a file that was not shipped": { plant: [unbuilt, withApp()], says: /ENOENT/ },
  },
});
