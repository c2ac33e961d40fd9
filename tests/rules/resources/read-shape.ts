import { editResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const contents = (edit) => editResult("resources/read", (result) => void (result.contents = edit(result.contents[0])));

export default cases({
  legal: { "several entries, under other URIs": { plant: contents((entry) => [entry, { uri: "a:b", text: "" }]) } },
  fails: {
    "an entry without a URI": { plant: contents(() => [{ text: "" }]), says: /contents\[0\]\.uri is missing/ },
    "neither text nor blob": { plant: contents(({ uri }) => [{ uri }]), says: /contents\[0\]/ },
    "one entry in place of the array": { plant: contents((entry) => entry), says: /contents must be an array/ },
  },
});
