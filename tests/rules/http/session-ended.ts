import { isRevision } from "../../../schemas/revisions.js";
import { editHead, onHttp } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";

const onDelete = (status: number) =>
  onHttp((exchange, next) => {
    const { origin, "mcp-session-id": id, "mcp-protocol-version": version } = exchange.headers;
    const isProper = id && !origin && isRevision(version);
    return exchange.method === "DELETE" && isProper ? exchange.reply(status) : next();
  });
const answers = (method: string, status: number) =>
  editHead(
    (head, exchange) =>
      exchange.method === method && String(head.body).includes("No such session") && (head.status = status),
  );

export default cases({
  legal: { "405 on DELETE": { unjudged: "the server does not let a client end its session", plant: onDelete(405) } },
  fails: {
    "202 for a notification": {
      plant: editHead((head, { json }) => head.status === 404 && json && !("id" in json) && (head.status = 202)),
      ...onlyUnder("2025-11-25"),
      says: /a POST of a notification .* HTTP 202/,
    },
    "400": { plant: answers("POST", 400), says: /a POST .* HTTP 400.* instead of 404/ },
    "400 on GET": { plant: answers("GET", 400), says: /a GET .* HTTP 400/ },
    "a session that lives on": { plant: onDelete(200), says: /got HTTP 200.* instead of 404/ },
  },
});
