import { extraTool } from "../reference/calls.js";
import { announceListChanged, editResult, textResult } from "../reference/index.js";
import { cases, type RuleCases } from "./cases.js";

export const CALLS_EXTRA = { call: "extra", callReadOnly: false };

/** Calling "extra" takes an item off the list of its connection. */
export const shortens = (kind, announce = (_peer) => {}) => [
  extraTool({ run: (_, { peer }) => ((peer.state.called = true), announce(peer), textResult("Done")) }),
  editResult(
    `${kind}/list`,
    (result, { params }, { state }) => void (state.called && !params?.cursor && result[kind].shift()),
  ),
];

export function listChangedCases(kind): RuleCases {
  const announce = (peer) => announceListChanged(peer, kind);
  return cases({
    passes: { plant: shortens(kind, announce), settings: CALLS_EXTRA },
    legal: {
      "an announcement a moment later": {
        plant: shortens(kind, (peer) => void setTimeout(announce, 100, peer)),
        settings: CALLS_EXTRA,
      },
    },
    fails: {
      "a change in silence": {
        plant: shortens(kind),
        settings: { ...CALLS_EXTRA, spec: ["2025-06-18", "2026-07-28"] },
        under: ["2025-06-18", "2026-07-28"],
        also: kind === "resources" ? {} : { "tools/call-stateless": {} },
        says: new RegExp(`no notifications/${kind}/list_changed came`),
      },
    },
  });
}
