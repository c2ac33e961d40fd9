import { randomUUID } from "node:crypto";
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
      "an entry gone after a prompts/get": {
        plant: [
          editResult("prompts/get", (_, _request, { state }) => void (state.got = true)),
          hidesLast((_, { state }) => state.got),
        ],
        says: new RegExp(`other ${kind} after a prompts/get`),
      },
      "an entry named after the process": {
        plant: editResult(`${kind}/list`, (result, _request, { state, era }) => {
          if (era === "modern" && !result.nextCursor)
            result[kind].push({
              ...result[kind][0],
              name: (state.own ??= randomUUID()),
              ...(kind === "resources" && { uri: `https://example.com/${String(state.own)}` }),
            });
        }),
        settings: { read: false },
        says: /Two processes/,
      },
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
