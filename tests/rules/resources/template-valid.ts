import { cases } from "../../support/cases.js";
import { withTemplates } from "../../support/features.js";

const listing = (uri, says) => ({ plant: withTemplates(uri), says });

export default cases({
  legal: {
    "every kind of expression": {
      plant: withTemplates("x://{a.b}", "x://{+p}{/s*}{?q,r:30}{#f}", "x://ü/{%41_1}", "x://plain"),
    },
  },
  fails: {
    "an open brace": listing("x://{id", /brace without its partner/),
    "doubled braces": listing("x://{{id}}", /brace without its partner/),
    "an empty expression": listing("x://{}", /variable ""/),
    "a hyphen in a name": listing("x://{user-id}", /variable "user-id"/),
    "a router's converter": listing("x://{file:path}", /variable "file:path"/),
    "a space": listing("x://my notes/{id}", /holds " "/),
    "a broken escape": listing("x://%{id}", /two hex digits/),
  },
});
