import { configure } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const tagged = (key) => configure(({ tools }) => void (tools[0]._meta = { [key]: 1 }));

export default cases({
  legal: {
    "a prefix of one label": { plant: tagged("openai/key") },
    "a reversed name that ends like a domain": { plant: tagged("de.example.app/key") },
  },
  fails: { "example.com/": { plant: tagged("example.com/key"), says: /tool "echo".*usual way round/ } },
});
