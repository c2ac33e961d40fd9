import { configure } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const typed = (mimeType) => configure(({ resources }) => void (resources[0].mimeType = mimeType));

export default cases({
  legal: { "a parameter": { plant: typed("text/html;charset=utf-8") } },
  fails: { "a file ending": { plant: typed("txt"), says: /"txt", not type\/subtype/ } },
});
