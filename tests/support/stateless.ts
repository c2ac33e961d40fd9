import { editResult, META } from "../reference/index.js";
import { cases, type RuleCases } from "./cases.js";
import { count } from "./lists.js";

const hasCapabilities = ({ params }) => Object.keys(params?._meta?.[META.clientCapabilities] ?? {}).length > 0;
export function statelessCases(kind: string): RuleCases {
  const hidesLast = (when) =>
    editResult(`${kind}/list`, (result, request, peer) => {
      if (peer.era === "modern" && !result.nextCursor && when(request, peer)) result[kind].pop();
    });

  return cases({
    legal: {
      "a list that follows the request's own capabilities": {
        plant: hidesLast((request) => !hasCapabilities(request)),
      },
      "a list that changes once": { plant: hidesLast((_, peer) => count(peer, "lists") > 1) },
      "a list that keeps changing": {
        ...(kind !== "tools" && { unjudged: "the list changed while it was read" }),
        plant: [
          editResult(
            `${kind}/list`,
            (_, { params }, { state }) => void (params?.cursor === undefined && (state.odd = !state.odd)),
          ),
          hidesLast((_, { state }) => state.odd),
        ],
      },
    },
    fails: {
      "capabilities kept from server/discover": {
        plant: [
          editResult("server/discover", (_, request, { state }) => void (state.bare = !hasCapabilities(request))),
          hidesLast((_, { state }) => state.bare),
        ],
        says: new RegExp(`other ${kind} after a server/discover`),
      },
    },
  });
}
