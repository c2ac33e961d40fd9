import { editBody } from "../../reference/http/plants.js";
import { cases } from "../../support/cases.js";

const typed = (type?: string) => editBody(({ headers }) => (headers["content-type"] = type));

export default cases({
  legal: { "capitals and a charset": { plant: typed("Application/JSON; charset=UTF-8") } },
  fails: {
    "plain text": { plant: typed("text/plain"), says: /is JSON, but has the Content-Type "text\/plain"/ },
    "a look-alike": { plant: typed("application/json-rpc"), says: /json-rpc/ },
    none: { plant: typed(), says: /no Content-Type/ },
    "events labelled as JSON": {
      plant: editBody((head) => (head.body = `data: ${String(head.body)}\n\n`)),
      says: /is an event stream/,
      also: { "http/response-body": ["2024-11-05"] },
    },
  },
});
