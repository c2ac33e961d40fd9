import { cases } from "../../support/cases.js";
import { insteadOfError, refuse } from "../../support/features.js";

const withoutUri = (answer) => insteadOfError("resources/read", answer, ({ uri }) => uri === undefined);

export default cases({
  legal: { "another error": { plant: withoutUri(refuse(-32603)) } },
  fails: {
    "a result": { plant: withoutUri(() => ({ contents: [{ text: "" }] })), says: /got a result instead of an error/ },
    "a crash": {
      plant: withoutUri((_request, peer) => {
        peer.exit(1);
        return {};
      }),
      says: /exited with code 1/,
    },
  },
});
