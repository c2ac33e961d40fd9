import { editEvent } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";

export default cases({
  fails: {
    "each GET counts from the start": {
      plant: editEvent((text, _event, { method, headers }) =>
        method === "GET" && !headers["last-event-id"] ? text.replace(/^id: .*_/, "id: get-") : text,
      ),
      ...onlyUnder("2025-11-25"),
      says: /have the id "get-0"/,
    },
    "a counter for each stream": {
      plant: editEvent((text) => text.replace(/^id: .*_/, "id: ")),
      says: /have the id "\d+"/,
    },
    "one id for a whole stream": {
      plant: editEvent((text) => text.replace(/^(id: .*)_\d+/, "$1")),
      settings: { spec: ["2025-11-25"] },
      under: ["2025-11-25"],
      says: /have the id/,
    },
  },
});
