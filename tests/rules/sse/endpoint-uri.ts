import { editEvent } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: {
    "an absolute URL": {
      plant: editEvent((text, { event }, { url }) =>
        event === "endpoint" ? text.replace("/messages", `${url.origin}/messages`) : text,
      ),
    },
  },
  fails: {
    "a space in the query": {
      plant: editEvent((text) => text.replace("/messages?", "/messages?app=my server&")),
      says: /holds " "/,
    },
  },
});
