import type { Plant } from "../definition.js";
import { editHead, onHttp, servesHttp } from "../plants.js";
import type { Exchange, Head } from "./exchange.js";

/** Serves JSON, and edits the successful responses to `tools/list`. */
export function editBody(edit: (head: Head) => unknown): Plant[] {
  return [
    servesHttp({ replies: "json" }),
    editHead((head, { json }) => json?.method === "tools/list" && head.status === 200 && edit(head)),
  ];
}

export function ignoresOrigin(when: (exchange: Exchange) => unknown = () => true): Plant {
  return onHttp((exchange, next) => {
    if (when(exchange)) delete exchange.headers.origin;
    return next();
  });
}

/** Shows clients other session ids than the server's own. */
export function issuesIds(idFor: (own: string, count: number) => string): Plant {
  return (server) => {
    const ownIds = new Map<string | undefined, string>();
    editHead(({ headers }) => {
      const own = headers["mcp-session-id"];
      if (own) ownIds.set((headers["mcp-session-id"] = idFor(own, ownIds.size)), own);
    })(server);
    onHttp(({ headers }, next) => {
      headers["mcp-session-id"] = ownIds.get(headers["mcp-session-id"]);
      return next();
    })(server);
  };
}
