import { CALLS_ASK, FORM, asksFor } from "../../reference/asking.js";
import { cases } from "../../support/cases.js";

const saying = (message) => ({ plant: asksFor("elicitation/create", { ...FORM, message }), settings: CALLS_ASK });

export default cases({
  passes: saying("Your home page, such as https://example.com"),
  fails: { "a link to follow": { ...saying("Please visit https://example.com/terms first"), says: /visit https/ } },
});
