import { editHead } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: {
    "ending a moment later": {
      plant: editHead(({ headers }, { response, json }) => {
        const end = response.end.bind(response);
        if (json && headers["content-type"] === "text/event-stream")
          Object.assign(response, { end: () => setTimeout(() => end(), 20) });
      }),
    },
  },
  fails: {
    "only the stream of a read left open": {
      plant: editHead(({ headers }, { response, json }) => {
        if (json?.method === "resources/read" && headers["content-type"] === "text/event-stream")
          response.end = () => response;
      }),
      settings: { transport: "streamable-http", spec: ["2025-11-25"] },
      under: ["2025-11-25"],
      says: /stream for resources\/read stayed open/,
    },
    "a stream left open": {
      plant: editHead(({ headers }, { response, json }) => {
        if (["ping", "server/discover"].includes(json?.method) && headers["content-type"] === "text/event-stream")
          response.end = () => response;
      }),
      says: /stayed open/,
    },
  },
});
